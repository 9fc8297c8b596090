//! Which transports a process opens, given what the settings allow and what they prefer.

use ferry_netmod::{Endpoint, Seat};
use ferry_pmi::Layout;
use ferry_settings::{Origin, Settings};

use crate::startup::{Catalog, StartError};

/// The transport within a node, and those between nodes in order of preference.
const ON_NODE: &str = "shm";
const BETWEEN_NODES: [&str; 1] = ["tcp"];
const NETWORK: &str = "FERRY_NETWORK";

pub(crate) struct Choice<'a> {
    settings: &'a Settings,
    catalog: &'a dyn Catalog,
    seat: Seat,
    allowed: Vec<&'a str>,
    preferred: Vec<&'a str>,
    opened: Vec<Endpoint>,
    /// Why transports have not opened, which the user should hear.
    reasons: Vec<String>,
    /// The same for a preference that was meant for another MPI, and is most likely stale.
    stale: Option<String>,
}

impl<'a> Choice<'a> {
    pub(crate) fn new(settings: &'a Settings, catalog: &'a dyn Catalog, seat: Seat) -> Self {
        let names = |list: &'a Option<Vec<String>>| list.iter().flatten().map(String::as_str);
        let (allowed, preferred) = match settings.transports {
            Some(_) => (names(&settings.transports).collect(), Vec::new()),
            None => (
                [ON_NODE].into_iter().chain(BETWEEN_NODES).collect(),
                names(&settings.network).filter(|&name| name != ON_NODE).collect(),
            ),
        };
        let (opened, reasons, stale) = Default::default();
        Self { settings, catalog, seat, allowed, preferred, opened, reasons, stale }
    }

    /// Opens what the job needs and no more: a job on one node touches no network while shm works.
    pub(crate) fn for_job(mut self, layout: &Layout) -> Result<Vec<Endpoint>, StartError> {
        if layout.rank == 0 {
            self.settings.explanations().for_each(|line| tracing::debug!("{line}"));
        }
        self.check_installed()?;
        let alone = self.seat.node_size == 1;
        let shuns_memory = !self.settings.shared_memory && self.settings.transports.is_none();
        let node_is_served = alone
            || shuns_memory && self.open_favourites()?
            || self.allowed.contains(&ON_NODE) && self.open(ON_NODE);
        if (layout.nodes() > 1 || !node_is_served) && !self.open_network()? {
            if self.allowed == [ON_NODE] && layout.nodes() > 1 {
                let nodes = layout.nodes();
                self.reasons
                    .push(format!("FERRY_TRANSPORTS allows only {ON_NODE}, but the job spans {nodes} nodes"));
            }
            return Err(StartError::NoTransport(self.stale.into_iter().chain(self.reasons).collect()));
        }
        if layout.rank == 0 {
            self.explain(layout);
        }
        Ok(self.opened)
    }

    /// Opens the transports that reach other jobs. The error says why none can be.
    pub(crate) fn for_other_jobs(mut self) -> Result<Vec<Endpoint>, String> {
        match self.open_network().map_err(|error| error.to_string())? {
            true => Ok(self.opened),
            false if self.allowed == [ON_NODE] => Err(format!(
                "FERRY_TRANSPORTS allows only {ON_NODE}, which does not reach other jobs: add tcp to it"
            )),
            false => Err(format!("no transport reaches other jobs: {}", self.reasons.join("; "))),
        }
    }

    fn check_installed(&self) -> Result<(), StartError> {
        let Some(named) = &self.settings.transports else { return Ok(()) };
        let installed = self.catalog.names();
        match named.iter().find(|name| !installed.contains(name)) {
            Some(name) => Err(StartError::NotInstalled { name: name.clone(), installed }),
            None => Ok(()),
        }
    }

    fn open(&mut self, name: &str) -> bool {
        let endpoint = self.catalog.open(name, &self.seat);
        let endpoint = endpoint.map_err(|failure| self.reasons.push(format!("{name}: {failure}")));
        endpoint.map(|endpoint| self.opened.push(endpoint)).is_ok()
    }

    /// Whether a network is open, after trying the preferred ones and then all.
    fn open_network(&mut self) -> Result<bool, StartError> {
        let is_open = self.opened.iter().any(|endpoint| endpoint.name() != ON_NODE);
        Ok(is_open || self.open_preferred()? || self.open_allowed())
    }

    /// Tries the preferred networks, or all if there is no preference.
    fn open_favourites(&mut self) -> Result<bool, StartError> {
        if self.preferred.is_empty() { Ok(self.open_allowed()) } else { self.open_preferred() }
    }

    fn open_allowed(&mut self) -> bool {
        self.allowed.clone().into_iter().filter(|&name| name != ON_NODE && self.open(name)).count() > 0
    }

    /// Opens the first preferred network that will. The preference is tried only once.
    fn open_preferred(&mut self) -> Result<bool, StartError> {
        let mut failures = Vec::new();
        for name in std::mem::take(&mut self.preferred) {
            if !self.catalog.names().iter().any(|installed| installed == name) {
                failures.push(format!("{name} is not installed"));
            } else if self.open(name) {
                return Ok(true);
            } else {
                failures.extend(self.reasons.pop());
            }
        }
        if failures.is_empty() {
            return Ok(false);
        }
        let (wish, reasons) = (self.settings.quote(NETWORK).to_owned(), failures.join("; "));
        if !self.settings.fallback {
            let ban = self.settings.quote("FERRY_FALLBACK").to_owned();
            return Err(StartError::NoFallback { wish, reasons, ban });
        }
        let reason = format!("{wish} cannot be followed ({reasons})");
        match self.settings.origin(NETWORK) {
            Origin::Foreign(_) => self.stale = Some(reason),
            Origin::Default | Origin::Variable(_) => self.reasons.push(reason),
        }
        Ok(false)
    }

    fn explain(&self, layout: &Layout) {
        let names = self.opened.iter().map(Endpoint::name).collect::<Vec<_>>().join(", ");
        self.stale.iter().for_each(|reason| tracing::debug!("{reason}"));
        if !self.reasons.is_empty() {
            tracing::warn!("falling back to {names}, which may be slower: {}", self.reasons.join("; "));
        }
        let chosen =
            if names.is_empty() { "no transport is needed".to_owned() } else { format!("using {names}") };
        let (size, nodes, allowed) = (layout.size, layout.nodes(), self.allowed.join(","));
        tracing::debug!("{size} ranks on {nodes} nodes, with {allowed} allowed: {chosen}");
    }
}
