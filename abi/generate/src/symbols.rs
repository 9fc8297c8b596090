//! Writes the C symbols.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use crate::Family;
use crate::procedure::{Access, Procedure};

/// The `MPI_` and `PMPI_` symbols of all procedures, and for tests, their prototypes.
pub(crate) fn for_c(procedures: &[Procedure], family: Family) -> String {
    let prelude = quote! {
        use ferry_boundary::kinds::*;
        type Int = ferry_boundary::abi::C<ThisAbi>;
        type Large = ferry_boundary::abi::LargeC<ThisAbi>;
    };
    let prototypes = procedures.iter().map(prototype);
    let prototypes = quote! {
        #[cfg(test)]
        pub(crate) fn prototypes() -> Vec<ferry_generate::Prototype> {
            #prelude
            vec![#(#prototypes),*]
        }
    };
    // The ABIs share one header of prototypes, and this one has them all.
    let prototypes = (family == Family::Mpich).then_some(prototypes);
    // A line for each, so that the compiler's messages show which procedure they are about.
    let lines: String =
        procedures.iter().map(|procedure| format!("{}\n", symbols(procedure, family))).collect();
    // Tests need only the tables, and the symbols are most of what there is to compile.
    format!(
        "#[cfg(not(test))] mod exported {{\nuse super::ThisAbi; {prelude}\n{lines}}}\n{}\n",
        quote!(#prototypes)
    )
}

fn symbols(procedure: &Procedure, family: Family) -> TokenStream {
    let Procedure { name, module, function, .. } = procedure;
    let binding = procedure.binding();
    let kinds: Vec<_> = procedure.parameters.iter().map(|parameter| &parameter.kind).collect();
    let names = procedure.parameters.iter().map(|parameter| &parameter.name);
    let raw: Vec<_> = (0..kinds.len()).map(|index| format_ident!("raw{index}")).collect();
    let target = quote!(ferry_procedures::#module::#function);

    let returns =
        procedure.returns.as_ref().map_or(quote!(i32), |kind| quote!(<#kind as Kind<#binding>>::Raw));
    let body = if procedure.access == Access::Stateless {
        quote!(Encode::<#binding>::encode(#target(#(<#kinds as Plain<#binding>>::from_raw(#raw)),*)))
    } else {
        let timing = if procedure.access == Access::Running { quote!(Running) } else { quote!(Anytime) };
        quote! {
            ferry_boundary::call::<#binding>(
                #name,
                ferry_boundary::Timing::#timing,
                #[inline(always)]
                move |mpi| {
                    #(let #raw = unsafe { <#kinds as Decode<#binding>>::decode(#raw, &#names, mpi)? };)*
                    #target(mpi, #(#raw),*)
                },
                move |_library| None #(.or_else(|| unsafe { <#kinds as Decode<#binding>>::subject(#raw, _library) }))*,
            )
        }
    };
    // All names lead to the one body, so a tool that replaces the plain one sees only the user's calls.
    let profiling = format_ident!("P{name}");
    let aliases = family.alias(name).into_iter().flat_map(|alias| [format!("P{alias}"), alias]);
    let others = aliases.chain([name.clone()]).map(|other| format_ident!("{other}"));
    let forward = quote!(#profiling(#(#raw),*));
    let signature = quote!((#(#raw: <#kinds as Kind<#binding>>::Raw),*) -> #returns);
    quote! {
        #[unsafe(no_mangle)]
        #[inline(never)]
        unsafe extern "C" fn #profiling #signature { #body }

        #(
            #[unsafe(no_mangle)]
            unsafe extern "C" fn #others #signature { unsafe { #forward } }
        )*
    }
}

fn prototype(procedure: &Procedure) -> TokenStream {
    let Procedure { name, summary, .. } = procedure;
    let binding = procedure.binding();
    let returns = procedure.returns.as_ref().map_or(quote!(i32), |kind| quote!(#kind));
    let kinds = procedure.parameters.iter().map(|parameter| &parameter.kind);
    let names = procedure.parameters.iter().map(|parameter| &parameter.name);
    quote! {
        ferry_generate::Prototype {
            name: #name,
            summary: #summary,
            returning: <#returns as Kind<#binding>>::declare,
            parameters: vec![#(<#kinds as Kind<#binding>>::declare(#names)),*],
        }
    }
}
