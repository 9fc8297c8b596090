//! Writes the modules `mpi` and `mpi_f08`, which are the same for every ABI that has our own dialect.

use super::dialect::Dialect;
use super::symbols::suffix;

/// A parameter, as `ferry_fortran::Dummy` describes it.
#[expect(missing_docs, reason = "they are described there")]
pub struct Declared {
    pub name: &'static str,
    pub r#type: String,
    pub intent: Option<&'static str>,
    pub shape: String,
}

/// A procedure's interface.
pub struct Interface {
    /// Its name in C.
    pub name: &'static str,
    /// Whether it is a large-count form, which only `mpi_f08` has.
    pub large: bool,
    /// Whether `mpi_f08` has it.
    pub is_in_f08: bool,
    /// Whether it ends in `ierror`.
    pub has_ierror: bool,
    /// Puts the C type of a function's value before a declarator.
    pub returning: Option<fn(&str) -> String>,
    /// Its other parameters.
    pub dummies: Vec<Declared>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Module {
    Mpi,
    /// The forms in `use mpi` that give an address as a `TYPE(C_PTR)`.
    MpiPointers,
    F08,
}

pub(super) const NOTICE: &str = "! This file is generated from Ferry's tables: do not edit it.\n";

fn type_name(c_type: &str, module: Module) -> String {
    let f08 = module == Module::F08;
    match c_type.trim() {
        "int" => "integer",
        "logical" => "logical",
        "character" => "character(len=*)",
        "double" => "real(selected_real_kind(15))",
        "MPI_Count" => "integer(MPI_COUNT_KIND)",
        "MPI_Offset" => "integer(MPI_OFFSET_KIND)",
        "choice or c_ptr" if f08 => "type(c_ptr)",
        "choice" | "choice or c_ptr" => "type(*)",
        "c_ptr" if module != Module::Mpi => "type(c_ptr)",
        "MPI_Aint" | "c_ptr" => "integer(MPI_ADDRESS_KIND)",
        "MPI_F08_status" => "type(MPI_Status)",
        callback if f08 && callback.contains("_function") => return format!("procedure({callback})"),
        callback if callback.contains("_function") => "external",
        derived if f08 => return format!("type({derived})"),
        _ => "integer",
    }
    .to_owned()
}

/// A statement, continued where it would be too long.
fn statement(indent: usize, text: &str) -> String {
    let mut lines = vec![" ".repeat(indent)];
    for piece in text.split_inclusive(", ") {
        if lines.last().is_some_and(|line| line.len() + piece.len() > 120) {
            lines.push(" ".repeat(indent + 4));
        }
        lines.last_mut().expect("there is one").push_str(piece);
    }
    lines.join("&\n") + "\n"
}

impl Interface {
    fn takes(&self, r#type: &str) -> bool {
        self.dummies.iter().any(|dummy| dummy.r#type == r#type)
    }

    /// Whether the library may go on using its buffers after it has returned.
    fn is_asynchronous(&self) -> bool {
        self.takes("MPI_Request")
            || self.takes("MPI_Win")
            || ["_begin", "_end", "attach", "address"].iter().any(|part| self.name.contains(part))
    }

    /// The attributes and the shape of a parameter.
    fn declare(&self, dummy: &Declared, module: Module) -> (String, String) {
        let (r#type, f08) = (type_name(&dummy.r#type, module), module == Module::F08);
        let shape = match (&*dummy.r#type, &*dummy.shape) {
            _ if r#type == "type(*)" => if f08 { ".." } else { "*" }.to_owned(),
            ("MPI_Status", "") if !f08 => "MPI_STATUS_SIZE".to_owned(),
            ("MPI_Status", shape) if !f08 => format!("MPI_STATUS_SIZE, {shape}"),
            (_, shape) => shape.to_owned(),
        };
        // Older programs pass one variable as both an input and a result, which `intent(out)` would spoil.
        let intent =
            dummy.intent.filter(|&intent| (f08 || intent == "in") && !dummy.r#type.contains("_function"));
        let more = match intent {
            Some(intent) => format!(", intent({intent})"),
            None if f08 && r#type == "type(*)" && self.is_asynchronous() => ", asynchronous".to_owned(),
            None => String::new(),
        };
        (r#type + &more, if shape.is_empty() { shape } else { format!("({shape})") })
    }

    fn body(&self, name: &str, module: Module) -> String {
        let mut groups: Vec<(String, Vec<String>)> = Vec::new();
        let mut add = |attributes: String, entity| match groups.iter_mut().find(|group| group.0 == attributes)
        {
            Some(group) => group.1.push(entity),
            None => groups.push((attributes, vec![entity])),
        };
        let mut directives = String::new();
        for dummy in &self.dummies {
            let (attributes, shape) = self.declare(dummy, module);
            if attributes == "type(*)" && module != Module::F08 {
                directives +=
                    &format!("!GCC$ ATTRIBUTES NO_ARG_CHECK :: {0}\n!DIR$ IGNORE_TKR {0}\n", dummy.name);
            }
            add(attributes, format!("{}{shape}", dummy.name));
        }
        let mut names: Vec<_> = self.dummies.iter().map(|dummy| dummy.name).collect();
        if self.has_ierror {
            names.push("ierror");
            let attributes = if module == Module::F08 { "integer, optional, intent(out)" } else { "integer" };
            add(attributes.to_owned(), "ierror".to_owned());
        }
        self.returning.iter().for_each(|returning| add(type_name(&returning(""), module), name.to_owned()));
        let form = if self.returning.is_some() { "function" } else { "subroutine" };
        let declarations = groups
            .iter()
            .map(|(attributes, names)| statement(6, &format!("{attributes} :: {}", names.join(", "))));
        let head = statement(4, &format!("{form} {name}({})", names.join(", ")));
        format!("{head}      import\n{}{directives}    end {form}\n", declarations.collect::<String>())
    }

    /// What generic resolution can see: addresses and large counts are the same kind.
    fn resolved_by(&self, callbacks: bool) -> Vec<String> {
        let seen = self.dummies.iter().filter(|dummy| callbacks || !dummy.r#type.contains("_function"));
        seen.map(|dummy| dummy.r#type.replace("MPI_Aint", "MPI_Count")).collect()
    }
}

fn module(name: &str, constants: &str, contents: &str) -> String {
    format!(
        "module {name}\n  use, intrinsic :: iso_c_binding, only: c_ptr\n  use {constants}\n  use ferry_{name}_support\n  \
         implicit none\n  private :: c_ptr\n{contents}end module\n"
    )
}

/// The source of the module `mpi`.
pub fn module_mpi(interfaces: &[Interface]) -> String {
    let declare = |interface: &Interface| {
        let name = interface.name;
        if !interface.takes("c_ptr") {
            let body = interface.body(name, Module::Mpi);
            return format!("\n  interface\n{body}  end interface\n  procedure({name}) :: P{name}\n");
        }
        let generic = |name: String| {
            let bodies = interface.body(&name, Module::Mpi)
                + &interface.body(&format!("{name}_cptr"), Module::MpiPointers);
            format!("\n  interface {name}\n{bodies}  end interface\n")
        };
        generic(name.to_owned()) + &generic(format!("P{name}"))
    };
    let contents: String = interfaces.iter().filter(|it| !it.large).map(declare).collect();
    NOTICE.to_owned() + &module("mpi", "ferry_mpi_constants", &contents)
}

/// The source of the module `mpi_f08`, which is left out where descriptors are not gfortran's.
pub fn module_mpi_f08(interfaces: &[Interface]) -> String {
    let mut contents = String::new();
    for plain in interfaces.iter().filter(|it| it.is_in_f08 && !it.large) {
        let large = interfaces.iter().find(|it| it.name.strip_suffix("_c") == Some(plain.name));
        let generics = match large.filter(|large| large.resolved_by(true) != plain.resolved_by(true)) {
            None => vec![vec![plain]],
            Some(large) if large.resolved_by(false) == plain.resolved_by(false) => {
                vec![vec![plain], vec![large]]
            }
            Some(large) => vec![vec![plain, large]],
        };
        contents.extend(generics.iter().map(|specifics| generic(specifics)));
    }
    format!(
        "{NOTICE}#ifdef __GFORTRAN__\n{}#endif\n",
        module("mpi_f08", "ferry_mpi_f08_constants", &contents)
    )
}

/// A generic name and its profiling twin.
fn generic(specifics: &[&Interface]) -> String {
    let (mut bodies, mut twins, mut twin_names) = (String::new(), String::new(), Vec::new());
    for interface in specifics {
        let name = format!("{}_{}", interface.name, suffix(interface.takes("choice")));
        let twin = name.replacen("MPI", &Dialect::OWN.profiling.to_uppercase(), 1);
        bodies += &interface.body(&name, Module::F08);
        twins += &format!("  procedure({name}) :: {twin}\n");
        twin_names.push(twin);
    }
    let (name, twin_names) = (specifics[0].name, twin_names.join(", "));
    format!(
        "\n  interface {name}\n{bodies}  end interface\n{twins}  interface P{name}\n    procedure {twin_names}\n  end interface\n"
    )
}
