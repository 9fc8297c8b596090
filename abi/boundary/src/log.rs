//! Writes Ferry's messages to standard error, each as one line that begins `ferry:`.

use std::fmt::{self, Write as _};
use std::io::Write as _;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use tracing::field::Field;
use tracing::span::{Attributes, Id, Record};
use tracing::subscriber::Interest;
use tracing::{Event, Level, Metadata, Subscriber};

static DEBUG: AtomicBool = AtomicBool::new(false);

/// `tracing-subscriber` would cost every rank more memory and start-up time than these few lines do.
struct Lines;

pub(crate) fn install() {
    _ = tracing::subscriber::set_global_default(Lines);
}

pub(crate) fn show_debug(show: bool) {
    DEBUG.store(show, Relaxed);
}

impl Subscriber for Lines {
    fn register_callsite(&self, _: &'static Metadata<'static>) -> Interest {
        Interest::sometimes()
    }

    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        *metadata.level() <= Level::WARN || DEBUG.load(Relaxed)
    }

    fn event(&self, event: &Event<'_>) {
        let mut line = "ferry: ".to_owned();
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| _ = write!(line, "{value:?}"));
        line.push('\n');
        // One write keeps the line whole among other ranks' output.
        _ = std::io::stderr().write_all(line.as_bytes());
    }

    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}

    fn record_follows_from(&self, _: &Id, _: &Id) {}

    fn enter(&self, _: &Id) {}

    fn exit(&self, _: &Id) {}
}
