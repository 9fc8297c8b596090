//! Which transports a process opens, given what the settings allow and what they prefer.
//!
//! Networks are opened in order of preference. Where two processes share several, a trial picks one.

use ferry_netmod::{Endpoint, Failure, OpenError, Seat};
use ferry_pmi::Layout;
use ferry_settings::{Origin, Settings};

use crate::startup::{Catalog, StartError};

const ON_NODE: &str = "shm";
/// The networks that need hardware, the best first. Unasked, only a job on several nodes loads them.
const FABRICS: [&str; 2] = ["psm2", "verbs"];
const LAST_RESORT: &str = "tcp";
const NETWORK: &str = "FERRY_NETWORK";

/// What a process has opened.
pub(crate) struct Chosen {
    pub(crate) endpoints: Vec<Endpoint>,
    /// The line for the user, if a better transport should have worked.
    pub(crate) complaint: Option<String>,
}

/// Why a transport, or a preference, has come to nothing.
struct Setback<'a> {
    transport: Option<&'a str>,
    reason: String,
    /// Whether the user should hear of it although the job can run.
    is_news: bool,
}

pub(crate) struct Choice<'a> {
    settings: &'a Settings,
    catalog: &'a dyn Catalog,
    seat: Seat,
    allowed: Vec<&'a str>,
    preferred: Vec<&'a str>,
    tried: Vec<&'a str>,
    opened: Vec<Endpoint>,
    setbacks: Vec<Setback<'a>>,
}

impl<'a> Choice<'a> {
    pub(crate) fn new(settings: &'a Settings, catalog: &'a dyn Catalog, seat: Seat, nodes: u32) -> Self {
        let names = |list: &'a Option<Vec<String>>| list.iter().flatten().map(String::as_str);
        let fabrics = FABRICS.into_iter().filter(|name| nodes > 1 && is_installed(catalog, name));
        let (allowed, preferred) = match settings.transports {
            Some(_) => (names(&settings.transports).collect(), Vec::new()),
            None => (
                [ON_NODE].into_iter().chain(fabrics).chain([LAST_RESORT]).collect(),
                names(&settings.network).filter(|&name| name != ON_NODE).collect(),
            ),
        };
        let (tried, opened, setbacks) = Default::default();
        Self { settings, catalog, seat, allowed, preferred, tried, opened, setbacks }
    }

    /// Opens what the job needs and no more: a job on one node touches no network while shm works.
    pub(crate) fn for_job(mut self, layout: &Layout) -> Result<Chosen, StartError> {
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
            let mut reasons = self.reasons(|_| true);
            if self.allowed == [ON_NODE] && layout.nodes() > 1 {
                let nodes = layout.nodes();
                reasons
                    .push(format!("FERRY_TRANSPORTS allows only {ON_NODE}, but the job spans {nodes} nodes"));
            }
            return Err(StartError::NoTransport(reasons));
        }
        if layout.rank == 0 {
            self.explain(layout);
        }
        Ok(Chosen { complaint: self.complaint(), endpoints: self.opened })
    }

    /// Opens the transports that reach other jobs. The error says why none can be.
    pub(crate) fn for_other_jobs(mut self) -> Result<Vec<Endpoint>, String> {
        match self.open_network().map_err(|error| error.to_string())? {
            true => Ok(self.opened),
            false if self.allowed == [ON_NODE] => Err(format!(
                "FERRY_TRANSPORTS allows only {ON_NODE}, which does not reach other jobs: add tcp to it"
            )),
            false => Err(format!("no transport reaches other jobs: {}", self.reasons(|_| true).join("; "))),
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

    fn has_network(&self) -> bool {
        self.opened.iter().any(|endpoint| endpoint.name() != ON_NODE)
    }

    /// Tries a transport, unless that has been done. Returns whether it is open.
    fn open(&mut self, name: &'a str) -> bool {
        if !self.tried.contains(&name) {
            self.tried.push(name);
            match self.catalog.open(name, &self.seat) {
                Ok(endpoint) => self.opened.push(endpoint),
                Err(error) => self.note(name, &error),
            }
        }
        self.opened.iter().any(|endpoint| endpoint.name() == name)
    }

    fn note(&mut self, name: &'a str, error: &OpenError) {
        // Nothing is lost with a network that comes after a better one.
        let is_missed = !error.is_absent() && (name == ON_NODE || !self.has_network());
        let is_news = is_missed || self.settings.transports.is_some();
        self.setbacks.push(Setback { transport: Some(name), reason: format!("{name}: {error}"), is_news });
    }

    /// Whether a network is open, after trying the preferred ones and then all.
    fn open_network(&mut self) -> Result<bool, StartError> {
        if !self.open_preferred()? {
            return Ok(self.open_allowed());
        }
        // Other nodes may lack the preferred network.
        if self.settings.fallback {
            self.open(LAST_RESORT);
        }
        Ok(true)
    }

    /// Tries the preferred networks, or all if there is no preference.
    fn open_favourites(&mut self) -> Result<bool, StartError> {
        if self.preferred.is_empty() { Ok(self.open_allowed()) } else { self.open_preferred() }
    }

    fn open_allowed(&mut self) -> bool {
        self.allowed.clone().into_iter().filter(|&name| name != ON_NODE && self.open(name)).count() > 0
    }

    /// Opens the preferred networks, and returns whether any is open.
    fn open_preferred(&mut self) -> Result<bool, StartError> {
        for name in self.preferred.clone() {
            if is_installed(self.catalog, name) {
                self.open(name);
            } else if !self.tried.contains(&name) {
                self.tried.push(name);
                self.note(name, &OpenError::Absent(Failure("not installed".to_owned())));
            }
        }
        if self.preferred.is_empty() || self.has_network() {
            return Ok(!self.preferred.is_empty());
        }
        self.give_up_preference()?;
        Ok(false)
    }

    /// Gathers the preferred networks' setbacks into one.
    fn give_up_preference(&mut self) -> Result<(), StartError> {
        let preferred = std::mem::take(&mut self.preferred);
        let is_preferred = |it: &mut Setback| it.transport.is_some_and(|name| preferred.contains(&name));
        let (reasons, news): (Vec<_>, Vec<_>) =
            self.setbacks.extract_if(.., is_preferred).map(|it| (it.reason, it.is_news)).unzip();
        let (wish, reasons) = (self.settings.quote(NETWORK).to_owned(), reasons.join("; "));
        if !self.settings.fallback {
            let ban = self.settings.quote("FERRY_FALLBACK").to_owned();
            return Err(StartError::NoFallback { wish, reasons, ban });
        }
        // A wish that was meant for another MPI, for hardware that is not there, is most likely stale.
        let is_news = news.contains(&true) || !matches!(self.settings.origin(NETWORK), Origin::Foreign(_));
        let reason = format!("{wish} cannot be followed ({reasons})");
        self.setbacks.push(Setback { transport: None, reason, is_news });
        Ok(())
    }

    fn reasons(&self, wanted: impl Fn(&Setback) -> bool) -> Vec<String> {
        self.setbacks.iter().filter(|it| wanted(it)).map(|it| it.reason.clone()).collect()
    }

    fn names(&self) -> String {
        self.opened.iter().map(Endpoint::name).collect::<Vec<_>>().join(", ")
    }

    fn complaint(&self) -> Option<String> {
        let reasons = Some(self.reasons(|it| it.is_news)).filter(|reasons| !reasons.is_empty())?;
        Some(format!("falling back to {}, which may be slower: {}", self.names(), reasons.join("; ")))
    }

    fn explain(&self, layout: &Layout) {
        self.reasons(|it| !it.is_news).iter().for_each(|reason| tracing::debug!("{reason}"));
        let chosen = match self.names() {
            names if names.is_empty() => "no transport is needed".to_owned(),
            names => format!("using {names}"),
        };
        let (size, nodes, allowed) = (layout.size, layout.nodes(), self.allowed.join(","));
        tracing::debug!("{size} ranks on {nodes} nodes, with {allowed} allowed: {chosen}");
    }
}

fn is_installed(catalog: &dyn Catalog, name: &str) -> bool {
    catalog.names().iter().any(|installed| installed == name)
}
