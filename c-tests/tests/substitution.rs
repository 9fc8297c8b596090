//! Programs that were built for another MPI run on Ferry, and programs that use none are left alone.

use ferry_c_tests::{Ran, checkout, full_prefix, limited, run};

/// `build` makes `./ring` with another MPI's wrapper. `rpath` pins it to that MPI.
const PRELUDE: &str = r#"set -eo pipefail
    FERRY="$PWD/my ferry"; cp -al "$1" "$FERRY" 2>/dev/null || { rm -rf "$FERRY"; cp -a "$1" "$FERRY"; }
    PATH="$FERRY/bin:$PATH" TESTS=$2
    build() { "$@" -I"$TESTS" "$TESTS/installed/ring.c" -o ring; }
    rpath=-Wl,--disable-new-dtags,-rpath,/usr/lib/$(cc -print-multiarch)
    exec > >(sed -u "s|$FERRY/lib/||")"#;

/// Runs a script in an empty folder, with a copy of Ferry at a path with a space.
fn bash(script: &str) -> Ran {
    let folder =
        tempfile::tempdir_in(full_prefix().parent().unwrap()).or_else(|_| tempfile::tempdir()).unwrap();
    let mut bash = limited("bash");
    bash.env_clear().env("PATH", "/usr/bin:/bin").current_dir(folder.path().canonicalize().unwrap());
    run(bash
        .args(["-c", &format!("{PRELUDE}\n{script}"), "bash"])
        .arg(full_prefix())
        .arg(checkout().join("c-tests")))
}

#[track_caller]
fn prints(script: &str, expected: &str) {
    let ran = bash(script);
    assert_eq!((ran.expect_success().stdout.as_str(), ran.stderr.as_str()), (expected, ""));
}

/// There is one `ferry:` line, and it has these words.
#[track_caller]
fn explains(script: &str, words: &str) -> Ran {
    let ran = bash(script);
    let lines: Vec<_> = ran.stderr.lines().filter(|line| line.starts_with("ferry: ")).collect();
    assert!(lines.len() == 1 && lines[0].contains(words) && lines[0].contains("mpicc"), "{ran:?}");
    ran
}

const ON_MPICH_ABI: &str = "libmpi.so.12\nok on 2 ranks\n";
const ON_OPEN_MPI_ABI: &str = "libmpi.so.40\nok on 2 ranks\n";

#[test]
fn an_rpath_or_a_script_is_no_obstacle() {
    let script = r#"build mpicc.mpich; mpiexec -n 2 ./ring
        build mpicc.mpich "$rpath" -Wl,--no-as-needed -lmpichfort -lmpichcxx; mpiexec -n 2 ./ring
        mpiexec -n 2 sh -c 'LD_LIBRARY_PATH=/usr/lib exec ./ring'
        mpiexec.mpich -n 2 ferry run ./ring"#;
    prints(script, &ON_MPICH_ABI.repeat(4));
}

#[test]
fn open_mpis_binaries_run_with_or_without_copy_relocations() {
    let script = r#"build mpicc.openmpi -no-pie; mpiexec -n 2 ./ring
        build mpicc.openmpi -fPIC "$rpath" -Wl,--no-as-needed -lmpi_mpifh -lmpi_usempif08 -lmpi_cxx; mpiexec -n 2 ./ring
        mpicxx.openmpi "$TESTS/installed/greeting.cpp" -o greeting; mpiexec -n 2 ./greeting"#;
    prints(script, &format!("{ON_OPEN_MPI_ABI}{ON_OPEN_MPI_ABI}rank 1 of 2 runs on Ferry MPI\n"));
}

#[test]
fn one_job_mixes_all_three_abis() {
    let script = r#"for wrapper in mpicc.mpich mpicc.openmpi mpicc_abi; do
            $wrapper -I"$TESTS" "$TESTS/installed/mixed.c" -o $wrapper.out
        done
        for transport in shm tcp; do
            FERRY_TRANSPORTS=$transport mpiexec -n 1 mpicc.openmpi.out : -n 2 mpicc.mpich.out : -n 1 mpicc_abi.out
        done"#;
    prints(script, &"ok on 4 ranks\n".repeat(2));
}

/// Debian's own MPIs are installed too, and must not be preferred.
#[test]
fn build_systems_find_ferry() {
    let script = r#"ln -s "$FERRY" ferry; project=$TESTS/installed
        cmake -S "$project" -B cmake >log; cmake --build cmake >log
        PKG_CONFIG_PATH=$PWD/ferry/lib/pkgconfig meson setup meson "$project" >log; ninja -C meson >log
        for program in {cmake,meson}/{ring,greeting,bindings}; do mpiexec.mpich -n 2 $program; done
        for package in mpi-c mpi_abi; do
            cc -I"$TESTS" "$project/ring.c" $(PKG_CONFIG_PATH=$PWD/ferry/lib/pkgconfig pkg-config --cflags --libs $package)
            mpiexec.mpich -n 2 ./a.out
        done"#;
    let project = format!("{ON_MPICH_ABI}rank 1 of 2 runs on Ferry MPI\n2 ranks of Fortran on Ferry MPI\n");
    prints(script, &format!("{project}{project}{ON_MPICH_ABI}libmpi_abi.so.1\nok on 2 ranks\n"));
}

#[test]
fn an_rpath_of_a_library_is_no_obstacle() {
    let script = r#"mpicc.mpich -shared "$rpath" -Wl,--no-as-needed -lmpichfort -o libmiddle.so
        build mpicc.mpich -Wl,--no-as-needed,-rpath,'$ORIGIN' -L. -lmiddle; mpiexec -n 2 ./ring"#;
    prints(script, ON_MPICH_ABI);
}

#[test]
fn a_library_that_is_opened_by_path_is_replaced() {
    let script = r#"ln -s "$(realpath "$(cc -print-file-name=libmpich.so)")" libmpi.so
        mpiexec -n 1 python3 -c 'if True:
            import ctypes, os
            text, length = ctypes.create_string_buffer(8192), ctypes.c_int()
            for path in os.path.abspath("libmpi.so"), os.path.realpath("libmpi.so"):
                ctypes.CDLL(path).MPI_Get_library_version(text, ctypes.byref(length))
                print(text.value[:9].decode())'"#;
    prints(script, "Ferry MPI\nFerry MPI\n");
}

#[test]
fn the_plain_routes_work_under_another_launcher() {
    let script = r#"ln -s "$FERRY/lib" lib
        build mpicc.mpich; mpiexec.mpich -n 2 env LD_LIBRARY_PATH="$FERRY/lib" ./ring
        build mpicc.mpich "$rpath"; mpiexec.mpich -n 2 env LD_PRELOAD="$PWD/lib/libmpich.so.12" ./ring
        mpicc.mpich -c -I"$TESTS" "$TESTS/installed/ring.c"; mpicc ring.o -o ring; mpiexec.mpich -n 2 ./ring
        build mpicc.openmpi; mpiexec.mpich -n 2 env LD_LIBRARY_PATH="$FERRY/lib" ./ring
        build mpicc.openmpi "$rpath"; mpiexec.mpich -n 2 env LD_PRELOAD="$PWD/lib/libmpi.so.40" ./ring
        mpicc.openmpi -c -I"$TESTS" "$TESTS/installed/ring.c"
        cc ring.o "$FERRY/lib/libmpi.so.40" -Wl,-rpath,"$FERRY/lib" -o ring; mpiexec.mpich -n 2 ./ring"#;
    prints(script, &(ON_MPICH_ABI.repeat(3) + &ON_OPEN_MPI_ABI.repeat(3)));
}

#[test]
fn the_users_preloads_and_profilers_keep_working() {
    let script = r#"ln -s "$FERRY/lib" lib
        echo 'int puts(const char *), PMPI_Finalize(void);
            int MPI_Finalize(void) { puts("profiled"); return PMPI_Finalize(); }' | cc -shared -fPIC -xc - -o libtool.so
        build mpicc.mpich "$rpath"
        mpiexec -n 2 -env LD_PRELOAD ./libtool.so ./ring | grep -c profiled
        mpiexec -n 2 -env LD_PRELOAD lib/libmpi.so.12 ./ring
        build mpicc.mpich "$rpath" -Wl,--no-as-needed ./libtool.so; mpiexec -n 2 ./ring | grep -c profiled"#;
    prints(script, &format!("2\n{ON_MPICH_ABI}2\n"));
}

#[test]
fn debuggers_keep_working() {
    let script = r#"build mpicc.mpich -g "$rpath"
        mpiexec -n 2 valgrind -q ./ring
        "$1/bin/mpiexec" -n 1 valgrind -q /bin/true
        mpiexec -n 1 gdb -batch -ex 'break MPI_Finalize' -ex run -ex 'info symbol $pc' -ex continue ./ring 2>&1 |
            grep -c "MPI_Finalize.* of $FERRY""#;
    prints(script, &format!("{ON_MPICH_ABI}1\n"));
}

#[test]
fn programs_without_mpi_are_left_alone() {
    let script = r#"echo 'int puts(const char *); int main(void) { puts("ran"); }' >main.c
        cc -static main.c -o static; mpiexec -n 1 ./static
        echo '__attribute__((tls_model("initial-exec"))) __thread char big[4000]; char *get(void) { return big; }' |
            cc -shared -fPIC -xc - -o libtls.so
        cc main.c -Wl,--no-as-needed ./libtls.so -o tls; mpiexec -n 1 ./tls
        cc -fsanitize=leak main.c -o sanitized; mpiexec -n 1 ./sanitized
        mpiexec -n 1 mpiexec -n 1 ferry run printenv LD_AUDIT LD_LIBRARY_PATH | sed "s|$FERRY|F|g""#;
    prints(script, "ran\nran\nran\nF/lib/ferry/audit/$PLATFORM.so\nF/lib\n");
}

/// `./program` calls a function of a library with this soname.
fn calling(function: &str, soname: &str) -> String {
    format!(
        r#"echo 'int {function}(void) {{ return 0; }}' >library.c
        echo 'int {function}(void); int main(void) {{ return {function}(); }}' >main.c
        cc -shared -fPIC library.c -Wl,-soname,{soname} -o {soname}
        cc main.c {soname} -Wl,-rpath,"$PWD" -o program
        "#
    )
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_32_bit_program_is_warned_only_if_it_uses_mpi() {
    let build = |soname| {
        let start = r#"echo 'void _exit(int); void _start(void) { _exit(0); }' >main.c"#;
        format!(
            "{start}; cc -m32 -shared -nostdlib -xc /dev/null -Wl,-soname,{soname} -o {soname}
            cc -m32 -nostdlib main.c -Wl,--no-as-needed,-rpath,$PWD {soname} /usr/lib32/libc.so.6 -o program
            mpiexec -n 2 ./program"
        )
    };
    prints(&build("libother.so.1"), "");
    explains(&build("libmpi.so.12"), "32-bit").expect_success();
}

#[test]
fn what_cannot_be_served_is_explained() {
    let unknown = calling("MPI_Init", "libmpi.so.20");
    explains(&format!("{unknown} mpiexec -n 3 sh -c ./program"), "libmpi.so.20").expect_success();

    let lacking = calling("MPIX_Rare", "libmpi.so.12");
    let ran = explains(&format!("{lacking} ferry run ./program"), "MPIX_Rare");
    assert_eq!(ran.status, Some(127));

    let inside = r#"echo 'int puts(const char *); int main(void) { puts("MPIR_Init_thread"); }' >main.c
        cc -s -static main.c -o program; mpiexec -n 2 ./program"#;
    explains(inside, "statically").expect_success();
}
