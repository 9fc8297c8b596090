//! The tools in a tree with an awkward name, whose library is a stand-in.

use crate::{fails, prints};

const TREE: &str = r#"T="$PWD/my tree"; mkdir -p "$T"/{bin,include,lib/ferry}; cp "$BIN"/{mpicc,mpiexec,ferry} "$T/bin"
    ln -s mpicc "$T/bin/mpic++"; touch "$T/lib/ferry/libferry_tcp.so"; PATH="$T/bin:$PATH"
    plain() { sed "s|$T|T|g"; }
    build() {
        echo 'int answer(void);' >"$T/include/mpi.h"
        echo 'int answer(void) { return 42; }' | cc -shared -fPIC -x c - -o "$T/lib/libmpi.so"
        printf '#include <mpi.h>\nint main(void) { return answer(); }' >main.c
    }"#;

#[test]
fn programs_build_and_find_the_library() {
    let script = r#"build; mpicc -c main.c && mpicc main.o && ./a.out; echo $?; readelf -d a.out | grep -c RUNPATH
        mv "$T" 'a,$b'; eval "$('a,$b/bin/mpicc' -show main.c)" && ./a.out; echo $?"#;
    prints(&format!("{TREE}\n{script}"), "42\n1\n42\n");
}

#[test]
fn both_families_of_queries_are_answered() {
    let link = r#"-L"T/lib" -Wl,"-rpath,T/lib" -Wl,--enable-new-dtags"#;
    let cases = [
        ("mpicc -show", format!(r#"cc -I"T/include" {link} -lmpi"#)),
        ("mpic++ --showme -c 'a b.cc'", r#"c++ -I"T/include" -c "a b.cc""#.into()),
        ("mpicc -compile_info", r#"cc -I"T/include""#.into()),
        ("mpicc -link-info", format!(r#"cc -I"T/include" {link} -lmpi"#)),
        ("mpicc -showme:compile", r#"-I"T/include""#.into()),
        ("mpicc -show-link-info", format!("{link} -lmpi")),
        ("mpicc -mpi-abi -show", format!(r#"cc -I"T/include" -DMPI_ABI {link} -lmpi_abi"#)),
        ("mpicc -showme:libdirs", r#""T/lib""#.into()),
        ("mpicc --showme:version", format!("Ferry MPI {}", env!("CARGO_PKG_VERSION"))),
        ("OMPI_CC='ccache gcc' mpicc -showme:command", "ccache gcc".into()),
        ("MPICH_CC=false mpicc -cc=echo --version", "-IT/include --version".into()),
        ("MPICH_CXX=echo mpic++ -E a.cc", "-IT/include -E a.cc".into()),
    ];
    for (command, answer) in cases {
        prints(&format!("{TREE}\n{command} | plain"), &format!("{answer}\n"));
    }
    prints("mpicc -v 2>/dev/null | cut -d' ' -f-3", "mpicc for Ferry\n");
}

#[test]
fn wrappers_name_mistakes() {
    fails("mpicc -showme:nothing", 2, "unknown query");
    fails("mpicc -cc=absent a.c", 127, "cannot run the compiler absent");
    fails("PATH=$BIN mpicc a.c", 127, "apt-get install build-essential), or name one with -cc=");
    fails("ln -s $BIN/mpicc mpif90; PATH= ./mpif90 a.f90", 127, "apt-get install gfortran");
    fails("MPICH_CC=mpicc mpicc a.c", 2, "cannot be the compiler");
}

#[test]
fn ranks_get_our_library_first_and_keep_the_users() {
    let script = r#"build; show='printenv LD_LIBRARY_PATH LD_PRELOAD'
        LD_LIBRARY_PATH="/mine:$T/lib" LD_PRELOAD=libmpi.so mpiexec -n 1 $show | plain
        LD_LIBRARY_PATH= mpiexec -n 1 printenv LD_LIBRARY_PATH | plain"#;
    prints(&format!("{TREE}\n{script}"), "T/lib:/mine:T/lib\nlibmpi.so\nT/lib\n");
}

#[test]
fn a_copy_of_mpiexec_says_that_it_lacks_the_libraries() {
    let script = r#"build; sed -i 's/answer()/answer() != 42/' main.c; mpicc main.c
        mkdir -p away/{bin,lib}; cp "$T/bin/mpiexec" away/bin; away/bin/mpiexec -n 1 ./a.out"#;
    fails(&format!("{TREE}\n{script}"), 0, "link to Ferry's commands rather than copy them");
}

#[test]
fn info_shows_transports_and_settings() {
    let script = "FERRY_EAGER_LIMIT=65536 ferry info | grep -E '^Transports|_LIMIT'";
    let expected = "Transports: tcp\nFERRY_EAGER_LIMIT=64K (from the environment)\nFERRY_UNEXPECTED_LIMIT=256M (default)\n";
    prints(&format!("{TREE}\n{script}"), expected);
    let script = "FI_PROVIDER=mlx ferry info | grep ^FERRY_NETWORK";
    prints(&format!("{TREE}\n{script}"), "FERRY_NETWORK=verbs (from FI_PROVIDER=mlx)\n");
    fails("FERRY_DEBUF=1 ferry info", 0, "the nearest is FERRY_DEBUG");
}
