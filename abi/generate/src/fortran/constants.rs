//! Writes an ABI's constants: as `mpif.h`, and as the modules beneath `mpi` and `mpi_f08`.

use std::path::Path;

use super::dialect::{EXTERNALS, expand};
use super::interfaces::NOTICE;
use crate::check_committed;

type Table = &'static [(&'static str, i64)];

/// What an ABI's Fortran constants are made of.
pub struct Constants {
    /// Its integer constants in C.
    pub integers: Table,
    /// Its predefined handles, by type.
    pub handles: &'static [(&'static str, Table)],
    /// What is added to the C value of a predefined attribute key.
    pub key_offset: i32,
    /// The common blocks that hold the sentinels, and their members.
    pub blocks: &'static [(&'static str, &'static str)],
    /// The symbols of `MPI_STATUS_IGNORE` and `MPI_STATUSES_IGNORE` in `mpi_f08`.
    pub f08_statuses: [&'static str; 2],
}

const KEYS: &str = "MPI_{TAG_UB,HOST,IO,WTIME_IS_GLOBAL,UNIVERSE_SIZE,APPNUM,LASTUSEDCODE,\
                    WIN_BASE,WIN_SIZE,WIN_DISP_UNIT,WIN_CREATE_FLAVOR,WIN_MODEL}";

const SENTINELS: [&str; 6] = [
    "INTEGER MPI_BOTTOM, MPI_IN_PLACE, MPI_BUFFER_AUTOMATIC",
    "INTEGER MPI_STATUS_IGNORE(MPI_STATUS_SIZE)",
    "INTEGER MPI_STATUSES_IGNORE(MPI_STATUS_SIZE,1)",
    "INTEGER MPI_ERRCODES_IGNORE(1), MPI_UNWEIGHTED(1)",
    "INTEGER MPI_WEIGHTS_EMPTY(1)",
    "CHARACTER MPI_ARGV_NULL(1), MPI_ARGVS_NULL(1,1)",
];

/// A statement that means the same in fixed and in free form.
fn line(statement: &str) -> String {
    format!("      {statement}\n")
}

fn constant(r#type: &str, name: &str, value: impl std::fmt::Display) -> String {
    line(&format!("{type} {name}")) + &line(&format!("PARAMETER ({name}={value})"))
}

/// Whether sections and the `ASYNCHRONOUS` attribute are safe in nonblocking calls.
fn abilities(value: &str) -> String {
    ["MPI_SUBARRAYS_SUPPORTED", "MPI_ASYNC_PROTECTS_NONBLOCKING"]
        .map(|name| constant("LOGICAL", name, value))
        .concat()
}

/// The predefined callbacks, where they have no interface.
fn callbacks() -> String {
    let names = EXTERNALS.iter().flat_map(|(_, names)| expand(names)).filter(|name| name.contains("_fn"));
    names.map(|name| line(&format!("EXTERNAL {}", name.to_uppercase()))).collect()
}

impl Constants {
    fn value(&self, name: &str) -> i64 {
        self.integers.iter().find(|it| it.0 == name).unwrap_or_else(|| panic!("the ABI lacks {name}")).1
    }

    /// The integers and the sentinels, which all three bindings have.
    fn common(&self) -> String {
        let kinds = [("ADDRESS", 8), ("COUNT", 8), ("OFFSET", 8), ("INTEGER", 4)];
        let mut text =
            kinds.map(|(kind, bytes)| constant("INTEGER", &format!("MPI_{kind}_KIND"), bytes)).concat();
        let keys = expand(KEYS);
        for &(name, value) in self.integers.iter().filter(|(name, _)| !name.starts_with("MPI_T_")) {
            text += &match name {
                "MPI_F_STATUS_SIZE" => constant("INTEGER", "MPI_STATUS_SIZE", value),
                "MPI_DISPLACEMENT_CURRENT" => constant("INTEGER(MPI_OFFSET_KIND)", name, value),
                _ if name.starts_with("MPI_F_") => constant("INTEGER", &name.replace("_F_", "_"), value + 1),
                // Fortran's strings have no terminator.
                _ if name.starts_with("MPI_MAX_") => constant("INTEGER", name, value - 1),
                _ if keys.iter().any(|key| key == name) => {
                    constant("INTEGER", name, value + i64::from(self.key_offset))
                }
                _ => constant("INTEGER", name, value),
            };
        }
        text += &SENTINELS.map(line).concat();
        for (block, members) in self.blocks {
            text.extend(members.split(' ').map(|member| line(&format!("COMMON /{block}/ {member}"))));
            text += &line(&format!("SAVE /{block}/"));
        }
        text
    }

    fn each_handle(&self, declare: impl Fn(&str, &str, i32) -> String) -> String {
        let handles =
            self.handles.iter().flat_map(|(r#type, handles)| handles.iter().map(move |it| (r#type, it)));
        handles.map(|(r#type, &(name, value))| declare(r#type, name, value as i32)).collect()
    }

    /// What `mpif.h` and `use mpi` have, and `mpi_f08` has otherwise.
    fn older(&self) -> String {
        self.each_handle(|_, name, value| constant("INTEGER", name, value))
            + &abilities(".FALSE.")
            + &callbacks()
    }

    /// [Checks](check_committed) the ABI's two files in a folder.
    pub fn check_committed(&self, folder: &Path) {
        check_committed(&folder.join("mpif.h"), &self.header());
        check_committed(&folder.join("mpi_constants.f90"), &self.modules());
    }

    fn header(&self) -> String {
        let functions = [
            ("REAL(SELECTED_REAL_KIND(15))", "{,P}MPI_{WTIME,WTICK}"),
            ("INTEGER(MPI_ADDRESS_KIND)", "{,P}MPI_AINT_{ADD,DIFF}"),
        ];
        let functions = functions.iter().flat_map(|(r#type, names)| {
            expand(names)
                .into_iter()
                .map(move |name| line(&format!("{type} {name}")) + &line(&format!("EXTERNAL {name}")))
        });
        [NOTICE.to_owned(), self.common(), self.older(), functions.collect()].concat()
    }

    /// `TYPE(MPI_Status)`, the handle types, and the functions that compare handles.
    fn types(&self) -> String {
        let field = |index| match ["SOURCE", "TAG", "ERROR"]
            .iter()
            .find(|it| self.value(&format!("MPI_F_{it}")) == index)
        {
            Some(name) => format!("    integer(c_int) :: MPI_{name}\n"),
            None => format!("    integer(c_int), private :: internal{index}\n"),
        };
        let fields: String = (0..self.value("MPI_F_STATUS_SIZE")).map(field).collect();
        let (mut types, mut functions) =
            (format!("  type, bind(c) :: MPI_Status\n{fields}  end type\n"), String::new());
        for (handle, _) in self.handles {
            types += &format!("  type, bind(c) :: {handle}\n    integer(c_int) :: MPI_VAL\n  end type\n");
            for (operator, name) in [("==", format!("{handle}_equal")), ("/=", format!("{handle}_unequal"))] {
                types += &format!(
                    "  interface operator({operator})\n    module procedure {name}\n  end interface\n  private :: {name}\n"
                );
                functions += &format!(
                    "  elemental logical function {name}(left, right)\n    type({handle}), intent(in) :: left, right\n    \
                     {name} = left%MPI_VAL {operator} right%MPI_VAL\n  end function\n"
                );
            }
        }
        format!("{types}contains\n{functions}")
    }

    /// The source of the modules that hold the constants.
    fn modules(&self) -> String {
        let handles = self.each_handle(|r#type, name, value| {
            format!("  type({type}), parameter :: {name} = {type}({value})\n")
        });
        let [status, statuses] = self.f08_statuses;
        format!(
            "{NOTICE}module ferry_common\n  use, intrinsic :: iso_c_binding, only: c_int\n  implicit none\n  private :: c_int\n\
             {}{}end module\n\n\
             module ferry_mpi_constants\n  use ferry_common\n  implicit none\n{}end module\n\n\
             module ferry_mpi_f08_constants\n  \
             use ferry_common, older_status => MPI_STATUS_IGNORE, older_statuses => MPI_STATUSES_IGNORE\n  \
             implicit none\n  private :: older_status, older_statuses\n  \
             type(MPI_Status), bind(c, name='{status}') :: MPI_STATUS_IGNORE\n  \
             type(MPI_Status), bind(c, name='{statuses}') :: MPI_STATUSES_IGNORE(1)\n{handles}{}end module\n",
            self.common(),
            self.types(),
            self.older(),
            abilities(".TRUE."),
        )
    }
}
