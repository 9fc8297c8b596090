//! The collective algorithms that users can name.

use std::fmt;

use crate::kind::Kind;

/// Each line reads `call: Enum { "name" => Variant, ... }`.
macro_rules! algorithms {
    ($($call:ident: $choice:ident { $($name:literal => $variant:ident),+ })+) => {
        $(
            #[doc = concat!("An algorithm for `", stringify!($call), "`.")]
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum $choice {
                $(#[doc = concat!("`", $name, "`")] $variant,)+
            }
        )+

        /// The algorithm that has been named for each call, if any.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct Algorithms {
            $(#[doc = concat!("For `", stringify!($call), "`.")] pub $call: Option<$choice>,)+
        }

        impl Algorithms {
            /// Each call, with the names of its algorithms.
            pub const NAMES: &[(&str, &[&str])] = &[$((stringify!($call), &[$($name),+])),+];

            fn choose(&mut self, call: &str, name: &str) -> Option<()> {
                match (call, name) {
                    $($((stringify!($call), $name) => self.$call = Some($choice::$variant),)+)+
                    _ => return None,
                }
                Some(())
            }

            fn chosen(&self) -> impl Iterator<Item = String> {
                let indexes = [$(self.$call.map(|it| it as usize)),+];
                let text = |((call, names), index): (&(&str, &[&str]), Option<usize>)| {
                    Some(format!("{call}={}", names[index?]))
                };
                Self::NAMES.iter().zip(indexes).filter_map(text)
            }
        }
    };
}

algorithms! {
    barrier: Barrier { "dissemination" => Dissemination, "binomial" => Binomial }
    bcast: Bcast { "binomial" => Binomial, "binary" => Binary, "chain" => Chain }
    gather: Gather { "binomial" => Binomial, "direct" => Direct }
    scatter: Scatter { "binomial" => Binomial, "direct" => Direct }
    allgather: Allgather { "bruck" => Bruck, "ring" => Ring, "direct" => Direct }
    alltoall: Alltoall { "bruck" => Bruck, "direct" => Direct }
    reduce: Reduce { "binomial" => Binomial, "rabenseifner" => Rabenseifner }
    allreduce: Allreduce {
        "binomial" => Binomial, "doubling" => Doubling, "rabenseifner" => Rabenseifner, "direct" => Direct
    }
    reduce_scatter: ReduceScatter { "halving" => Halving, "direct" => Direct }
}

/// The setting's value, in one form for each meaning.
impl fmt::Display for Algorithms {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.chosen().collect::<Vec<_>>().join(","))
    }
}

/// A list of calls, each with an algorithm.
pub(crate) struct Choices;

impl Kind for Choices {
    type Value = Algorithms;

    fn expected(&self) -> String {
        let calls = Algorithms::NAMES.iter().map(|(call, names)| format!("{call} ({})", names.join(", ")));
        format!("pairs such as bcast=chain,alltoall=bruck, out of: {}", calls.collect::<Vec<_>>().join(", "))
    }

    fn parse(&self, text: &str) -> Option<Algorithms> {
        let mut algorithms = Algorithms::default();
        for pair in text.split(',').filter(|pair| !pair.trim().is_empty()) {
            let (call, name) = pair.split_once(['=', ':'])?;
            algorithms.choose(call.trim().trim_start_matches("mpi_"), name.trim())?;
        }
        Some(algorithms)
    }

    fn plain(&self, value: &Algorithms) -> Option<String> {
        Some(value.to_string()).filter(|text| !text.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Settings;

    fn read(value: &str) -> Result<Algorithms, crate::Error> {
        Settings::from_vars([("FERRY_COLLECTIVES", value)]).map(|settings| settings.collectives)
    }

    #[test]
    fn every_name_reads_back() {
        for (call, names) in Algorithms::NAMES {
            for pair in names.iter().map(|name| format!("{call}={name}")) {
                assert_eq!(read(&pair).unwrap().to_string(), pair);
            }
        }
        let typed = read(" MPI_Allreduce = Doubling, bcast:chain,\r\n").unwrap();
        assert_eq!(typed.to_string(), "bcast=chain,allreduce=doubling");
    }

    #[test]
    fn a_wrong_name_is_answered_with_the_right_ones() {
        for value in ["bcast=ring", "broadcast=chain", "chain", "bcast="] {
            assert!(read(value).unwrap_err().to_string().contains("bcast (binomial, binary, chain)"));
        }
    }
}
