//! Reads the procedures' signatures.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Expr, FnArg, Ident, Item, ItemFn, Lit, Meta, Pat, ReturnType, Type, Visibility};

/// What a procedure needs of the library, as its first parameter says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Running,
    Anytime,
    Stateless,
}

#[derive(Clone)]
pub(crate) struct Parameter {
    pub(crate) name: String,
    pub(crate) kind: Type,
}

/// One C function.
#[derive(Clone)]
pub(crate) struct Procedure {
    /// Such as `MPI_Send_c`.
    pub(crate) name: String,
    pub(crate) module: Ident,
    pub(crate) function: Ident,
    pub(crate) summary: String,
    pub(crate) access: Access,
    pub(crate) parameters: Vec<Parameter>,
    /// The kind of its value, if that is not an error code.
    pub(crate) returns: Option<Type>,
    pub(crate) large: bool,
    /// Whether it is marked `#[inline]`, as those are whose every instruction counts.
    pub(crate) inline: bool,
}

fn items(path: &Path) -> Vec<Item> {
    println!("cargo::rerun-if-changed={}", path.display());
    let source = fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    syn::parse_file(&source).unwrap_or_else(|error| panic!("{}: {error}", path.display())).items
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// Every C function, the `_c` forms included.
pub(crate) fn read_all(abi_folder: &Path) -> Vec<Procedure> {
    let sources = abi_folder.join("procedures/src");
    let mut declared = Vec::new();
    for item in items(&sources.join("lib.rs")) {
        let Item::Mod(module) = item else { continue };
        for item in items(&sources.join(format!("{}.rs", module.ident))) {
            if let Item::Fn(function) = item
                && is_public(&function.vis)
            {
                declared.push(Procedure::new(&module.ident, &function));
            }
        }
    }
    let widening = items(&abi_folder.join("boundary/src/kinds/widening.rs"));
    let widening = widening
        .into_iter()
        .filter_map(|item| if let Item::Struct(kind) = item { Some(kind.ident.to_string()) } else { None });
    let widening: Vec<_> = widening.collect();
    // A `_c` form that differs in more than widths is declared by itself.
    let large_form =
        |procedure: &Procedure| {
            let name = format!("{}_c", procedure.name);
            let widens = procedure.parameters.iter().any(|it| it.mentions(&widening));
            (widens && !procedure.large && declared.iter().all(|other| other.name != name))
                .then(|| Procedure { name, large: true, ..procedure.clone() })
        };
    declared.iter().flat_map(|procedure| [Some(procedure.clone()), large_form(procedure)]).flatten().collect()
}

fn text(kind: &Type) -> String {
    kind.to_token_stream().to_string().replace(' ', "")
}

/// `comm_rank` is `MPI_Comm_rank`, and the extension `mpix_query` is `MPIX_Query`.
fn c_name(function: &str) -> String {
    let (prefix, name) = function.strip_prefix("mpix_").map_or(("MPI", function), |name| ("MPIX", name));
    format!("{prefix}_{}{}", name[..1].to_uppercase(), &name[1..])
}

impl Procedure {
    /// The name that generated code has for its `Binding`.
    pub(crate) fn binding(&self) -> TokenStream {
        if self.large { quote!(Large) } else { quote!(Int) }
    }

    fn new(module: &Ident, function: &ItemFn) -> Self {
        let mut parameters: Vec<_> = function.sig.inputs.iter().map(Parameter::new).collect();
        let access = match parameters.first().map(|first| text(&first.kind)).as_deref() {
            Some("&mutMpi") => Access::Running,
            Some("Anytime") => Access::Anytime,
            _ => Access::Stateless,
        };
        parameters.drain(..usize::from(access != Access::Stateless));
        let returns = match &function.sig.output {
            ReturnType::Type(_, kind) if text(kind) != "Result<()>" => Some((**kind).clone()),
            _ => None,
        };
        let name = function.sig.ident.to_string();
        Self {
            large: name.ends_with("_c"),
            name: c_name(&name),
            module: module.clone(),
            function: function.sig.ident.clone(),
            summary: summary(function),
            inline: function.attrs.iter().any(|attribute| attribute.path().is_ident("inline")),
            access,
            parameters,
            returns,
        }
    }
}

impl Parameter {
    /// Whether one of these names is part of its kind.
    pub(crate) fn mentions(&self, names: &[impl AsRef<str>]) -> bool {
        let is_one = |token| matches!(token, TokenTree::Ident(word) if names.iter().any(|name| word == name));
        self.kind.to_token_stream().into_iter().any(is_one)
    }

    fn new(argument: &FnArg) -> Self {
        let FnArg::Typed(argument) = argument else { panic!("a procedure is a free function") };
        let name =
            if let Pat::Ident(pattern) = &*argument.pat { pattern.ident.to_string() } else { String::new() };
        Self {
            name: name.trim_start_matches("r#").trim_start_matches('_').to_owned(),
            kind: (*argument.ty).clone(),
        }
    }
}

/// The first paragraph of a function's documentation.
fn summary(function: &ItemFn) -> String {
    let lines = function.attrs.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(doc) => match &doc.value {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        },
        _ => None,
    });
    lines.take_while(|line| !line.is_empty()).collect::<String>().trim().replace('`', "")
}
