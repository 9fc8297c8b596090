//! Turns the table of settings into a struct and into rows that code can loop over.

use crate::Settings;

/// One setting, with its type erased.
pub(crate) struct Row {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) expected: fn() -> String,
    pub(crate) form: fn() -> crate::Form,
    pub(crate) reset: fn(&mut Settings),
    pub(crate) assign: fn(&mut Settings, &str) -> Option<()>,
    pub(crate) plain: fn(&Settings) -> Option<String>,
    pub(crate) pretty: fn(&Settings) -> Option<String>,
}

/// Each line reads `"VARIABLE" => field: Type = default, kind;` under its help text.
macro_rules! settings {
    ($($(#[doc = $help:literal])+ $name:literal => $field:ident: $type:ty = $default:expr, $kind:expr;)+) => {
        /// The value of every setting.
        #[derive(Clone, Debug)]
        pub struct Settings {
            $($(#[doc = $help])+ pub $field: $type,)+
            /// What [`Self::entries`] and [`Self::warnings`] report.
            pub findings: Findings,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)+ findings: Findings::default() }
            }
        }

        const ROWS: &[table::Row] = &[$(table::Row {
            name: $name,
            help: concat!($($help),+),
            expected: || kind::Kind::expected(&$kind),
            form: || kind::Kind::form(&$kind),
            reset: |settings| settings.$field = $default,
            assign: |settings, text| kind::Kind::parse(&$kind, text).map(|value| settings.$field = value),
            plain: |settings| kind::Kind::plain(&$kind, &settings.$field),
            pretty: |settings| kind::Kind::pretty(&$kind, &settings.$field),
        }),+];
    };
}

pub(crate) use settings;
