//! Writes the Fortran symbols.

use std::env;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::dialect::{Dialect, EXTERNALS, expand, manglings};
use crate::procedure::{Access, Parameter, Procedure};

/// How Fortran passes an argument. It must agree with the kind's `Argument::Raw`, or nothing compiles.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Passing {
    Reference,
    Choice,
    /// A choice buffer, but a `TYPE(C_PTR)` in `mpi_f08`.
    Detached,
    /// With its length after all other arguments.
    Text,
    Omitted,
}

const TEXTS: &[&str] = &[
    "String",
    "BString",
    "NewName",
    "StringTag",
    "InfoKey",
    "InfoValue",
    "OutText",
    "SizedText",
    "FileName",
    "NewDatarep",
    "Command",
    "Commands",
    "Arguments",
    "ArgumentLists",
];

fn passing(parameter: &Parameter) -> Passing {
    let is = |kinds| parameter.mentions(kinds);
    match () {
        () if is(&["Untyped"]) && is(&["SendSpace"]) => Passing::Detached,
        () if is(&["InBuffer", "OutBuffer", "SendSpace"]) => Passing::Choice,
        () if is(TEXTS) => Passing::Text,
        () if is(&["Argc", "Argv", "MainArgc", "MainArgv", "Ellipsis"]) => Passing::Omitted,
        () => Passing::Reference,
    }
}

fn takes(procedure: &Procedure, kinds: &[&str]) -> bool {
    procedure.parameters.iter().any(|parameter| parameter.mentions(kinds))
}

/// The tool interface and the conversions from and to C are C's alone, and so are the extensions.
fn is_in_fortran(procedure: &Procedure) -> bool {
    let name = &procedure.name;
    let is_conversion =
        ["_c2f", "_f2c", "_c2f08", "_f082c", "_toint", "_fromint"].iter().any(|it| name.ends_with(it));
    !(is_conversion || name.starts_with("MPI_T_") || name.starts_with("MPIX_"))
}

/// What keeps an address in a default integer was deprecated before there was an `mpi_f08`.
fn is_in_f08(procedure: &Procedure) -> bool {
    !takes(procedure, &["Narrow", "OldAint"])
}

/// The kind of a function's value. What returns an `int` in C is a subroutine.
fn value(procedure: &Procedure) -> Option<&syn::Type> {
    procedure.returns.as_ref().filter(|kind| quote!(#kind).to_string() != "i32")
}

fn has_ierror(procedure: &Procedure) -> bool {
    value(procedure).is_none() && !takes(procedure, &["Ellipsis"])
}

/// The symbols of all procedures, and for tests, their interfaces.
pub(super) fn symbols(procedures: &[Procedure], abi: &str, dialect: &Dialect) -> String {
    let procedures =
        procedures.iter().filter(|it| is_in_fortran(it) && !(it.large && dialect.large.is_empty()));
    let procedures: Vec<_> = procedures.collect();
    let abi = format_ident!("{abi}");
    let large = quote!(type Large = ferry_boundary::abi::LargeC<ferry_fortran::Integral<crate::#abi>>;);
    let large = (!dialect.large.is_empty()).then_some(large);
    let prelude = quote! {
        use ferry_boundary::kinds::*;
        type Int = ferry_boundary::abi::C<ferry_fortran::Integral<crate::#abi>>;
        #large
    };
    let interfaces = if dialect.interfaces { interfaces(&procedures, &prelude) } else { quote!() };
    let mut lines = vec![quote!(#prelude use ferry_fortran::helpers::*;)];
    for procedure in procedures {
        lines.extend([body(procedure), old_names(procedure), f08_names(procedure, dialect)]);
    }
    let path = |function: &str| function.parse::<TokenStream>().expect("it is a path");
    for (function, names) in EXTERNALS {
        lines.push(aliases(&path(function), expand(names).iter().flat_map(|name| manglings(name))));
    }
    let sync_reg = format!("{{mpi,{}}}_f_sync_reg_{}_", dialect.profiling, suffix(dialect.descriptors));
    for (function, names) in [("do_nothing", &*sync_reg)].iter().chain(dialect.module_procedures) {
        lines.push(aliases(&path(function), expand(names)));
    }
    // A line for each, so that the compiler's messages show which procedure they are about.
    let lines: String = lines.iter().map(|tokens| format!("{tokens}\n")).collect();
    format!("#[cfg(not(test))] mod exported {{\n{lines}}}\n{interfaces}\n")
}

/// More names for a function. Each is one jump, and costs the optimizer nothing.
fn aliases(function: &TokenStream, names: impl IntoIterator<Item = String>) -> TokenStream {
    let jump = match &*env::var("CARGO_CFG_TARGET_ARCH").expect("cargo sets it") {
        "x86_64" => "jmp {}",
        "riscv64" => "tail {}",
        "s390x" => "jg {}",
        _ => "b {}",
    };
    let names = names.into_iter().map(|name| format_ident!("{name}"));
    quote!(#(
        #[unsafe(naked)]
        #[unsafe(no_mangle)]
        extern "C" fn #names() { core::arch::naked_asm!(#jump, sym #function) }
    )*)
}

/// `MPI_Send_c` is `send_c`.
fn body_name(procedure: &Procedure) -> Ident {
    format_ident!("{}", procedure.name["MPI_".len()..].to_lowercase())
}

/// A body's parameters and their types, and what it passes on for each of the procedure's.
fn signature(procedure: &Procedure) -> (Vec<(Ident, TokenStream)>, Vec<TokenStream>) {
    let (mut visible, mut hidden, mut raws) = (Vec::new(), Vec::new(), Vec::new());
    for (index, parameter) in procedure.parameters.iter().enumerate() {
        let (raw, len) = (format_ident!("raw{index}"), format_ident!("len{index}"));
        let (r#type, passed) = match passing(parameter) {
            Passing::Omitted => (None, quote!(())),
            Passing::Reference => (Some(quote!(ferry_fortran::Reference)), quote!(#raw)),
            Passing::Choice | Passing::Detached => (Some(quote!(ferry_fortran::Choice)), quote!(#raw)),
            Passing::Text => {
                hidden.push((len.clone(), quote!(usize)));
                (Some(quote!(*mut u8)), quote!(&ferry_fortran::Text::new(#raw, #len)))
            }
        };
        visible.extend(r#type.map(|r#type| (raw, r#type)));
        raws.push(passed);
    }
    visible.extend(has_ierror(procedure).then(|| (format_ident!("ierror"), quote!(*mut i32))));
    ([visible, hidden].concat(), raws)
}

fn body(procedure: &Procedure) -> TokenStream {
    let (Procedure { module, function, .. }, binding) = (procedure, procedure.binding());
    let (parameters, raws) = signature(procedure);
    let target = quote!(ferry_procedures::#module::#function);
    let result = if procedure.access == Access::Stateless {
        let arguments =
            procedure.parameters.iter().zip(&raws).map(|(parameter @ Parameter { kind, .. }, raw)| {
                let is_omitted = passing(parameter) == Passing::Omitted;
                if is_omitted {
                    quote!(#kind)
                } else {
                    quote!(Plain::<#binding>::from_raw(unsafe { *#raw.cast() }))
                }
            });
        quote!(Encode::<#binding>::encode(#target(#(#arguments),*)))
    } else {
        locked_call(procedure, &target, &raws)
    };
    let (returns, result) = match value(procedure) {
        Some(kind) => (quote!(-> <#kind as Kind<#binding>>::Raw), result),
        None if has_ierror(procedure) => {
            (quote!(), quote!(let code = #result; ferry_fortran::report(code, unsafe { ierror.as_mut() })))
        }
        None => (quote!(), quote!(#result;)),
    };
    let (name, (names, types)) = (body_name(procedure), parameters.into_iter().collect::<(Vec<_>, Vec<_>)>());
    quote!(#[inline(never)] unsafe extern "C" fn #name(#(#names: #types),*) #returns { #result })
}

fn locked_call(procedure: &Procedure, target: &TokenStream, raws: &[TokenStream]) -> TokenStream {
    let (name, binding) = (&procedure.name, procedure.binding());
    let timing = if procedure.access == Access::Running { quote!(Running) } else { quote!(Anytime) };
    let is_inlined = procedure.inline && !procedure.large;
    let call = if is_inlined {
        quote!(ferry_boundary::call::<#binding>)
    } else {
        quote!(ferry_fortran::call_shared::<#binding, _, _>)
    };
    let kinds: Vec<_> = procedure.parameters.iter().map(|parameter| &parameter.kind).collect();
    let decoders = kinds.iter().map(|kind| match is_inlined {
        true => quote!(<#kind as ferry_fortran::Argument>::decode::<#binding>),
        false => quote!(ferry_fortran::decode_shared::<#binding, #kind>),
    });
    let names = procedure.parameters.iter().map(|parameter| &parameter.name);
    let passed: Vec<_> = (0..raws.len()).map(|index| format_ident!("passed{index}")).collect();
    quote!({
        #(let #passed = #raws;)*
        #call(
            #name,
            ferry_boundary::Timing::#timing,
            #[inline(always)]
            move |mpi| {
                #(let #passed = unsafe { #decoders(#passed, &#names, mpi)? };)*
                #target(mpi, #(#passed),*)
            },
            move |_library| #(if let found @ Some(_) = unsafe {
                <#kinds as ferry_fortran::Argument>::subject::<#binding>(#passed, _library)
            } { found } else)* { None },
        )
    })
}

/// The names in `mpif.h` and `use mpi`, where an address that goes out may also be a `TYPE(C_PTR)`.
fn old_names(procedure: &Procedure) -> TokenStream {
    let endings: &[&str] = match () {
        () if procedure.large => &[],
        () if takes(procedure, &["Address"]) => &["", "_cptr"],
        () => &[""],
    };
    let (body, name) = (body_name(procedure), procedure.name.to_lowercase());
    aliases(&quote!(#body), endings.iter().flat_map(|ending| manglings(&format!("{name}{ending}"))))
}

pub(super) fn suffix(has_descriptors: bool) -> &'static str {
    if has_descriptors { "f08ts" } else { "f08" }
}

/// The names in `mpi_f08`. They lead to the same body, and mark the arguments that differ on the way.
fn f08_names(procedure: &Procedure, dialect: &Dialect) -> TokenStream {
    if !is_in_f08(procedure) {
        return quote!();
    }
    let passed = || procedure.parameters.iter().map(passing).filter(|&it| it != Passing::Omitted);
    let described = dialect.descriptors && passed().any(|it| it == Passing::Choice);
    let body = body_name(procedure);
    let (stem, endings) = match body.to_string().strip_suffix("_c") {
        Some(stem) => (stem.to_owned(), dialect.large.join(",")),
        None => (body.to_string(), "@".to_owned()),
    };
    let names = expand(
        &format!("{{mpi,{}}}_{stem}_{{{endings}}}_", dialect.profiling).replace('@', suffix(described)),
    );
    let marked: Vec<_> =
        passed().map(|it| it == Passing::Detached || (described && it == Passing::Choice)).collect();
    if !marked.contains(&true) {
        return aliases(&quote!(#body), names);
    }
    let (parameters, types): (Vec<_>, Vec<_>) = signature(procedure).0.into_iter().unzip();
    let arguments = parameters.iter().enumerate().map(|(index, name)| match marked.get(index) {
        Some(true) => quote!(#name.marked()),
        _ => quote!(#name),
    });
    let marker = format_ident!("{body}_f08");
    let aliases = aliases(&quote!(#marker), names);
    quote!(unsafe extern "C" fn #marker(#(#parameters: #types),*) { unsafe { #body(#(#arguments),*) } } #aliases)
}

fn interfaces(procedures: &[&Procedure], prelude: &TokenStream) -> TokenStream {
    let interfaces = procedures.iter().map(|procedure| interface(procedure));
    quote! {
        #[cfg(test)]
        pub(crate) fn interfaces() -> Vec<ferry_generate::fortran::Interface> {
            use ferry_fortran::Dummy;
            use ferry_generate::fortran::{Declared, Interface};
            #prelude
            type Dummies = &'static [(&'static str, fn() -> Dummy)];
            const ALL: &[(Interface, Dummies)] = &[#(#interfaces),*];
            let declare = |&(name, declare): &(_, fn() -> Dummy)| {
                let Dummy { r#type, intent, shape } = declare();
                Declared { name, r#type, intent: intent.word(), shape }
            };
            ALL.iter().map(|(it, dummies)| Interface { dummies: dummies.iter().map(declare).collect(), ..*it }).collect()
        }
    }
}

/// An `Interface` without its dummies, and the functions that declare those.
fn interface(procedure: &Procedure) -> TokenStream {
    let (Procedure { name, large, .. }, binding) = (procedure, procedure.binding());
    let dummies = procedure.parameters.iter().filter(|it| passing(it) != Passing::Omitted).map(|parameter| {
        let Parameter { name, kind } = parameter;
        match procedure.access {
            Access::Stateless => quote!((#name, Dummy::as_in_c::<#binding, #kind>)),
            _ => quote!((#name, <#kind as ferry_fortran::Argument>::declare::<#binding>)),
        }
    });
    let returning =
        value(procedure).map_or(quote!(None), |kind| quote!(Some(<#kind as Kind<#binding>>::declare)));
    let (has_ierror, is_in_f08) = (has_ierror(procedure), is_in_f08(procedure));
    let interface = quote!(name: #name, large: #large, is_in_f08: #is_in_f08, has_ierror: #has_ierror);
    quote!((Interface { #interface, returning: #returning, dummies: Vec::new() }, &[#(#dummies),*]))
}
