//! Publishing and looking up the names of services.

use std::io::ErrorKind;
use std::sync::Arc;
use std::thread::JoinHandle;

use ferry_pmi::names::{Publication, look_up};

use super::watch;
use crate::{Library, Mpi, Result};

/// The room for a port's name in every ABI, less its terminator.
const LONGEST_PORT: usize = 255;

/// A name, and the thread that answers for it while the application computes.
pub(super) struct Published(Arc<Publication>, JoinHandle<()>);

impl Library {
    /// Unrelated jobs share names only if told to: two runs of one program must not find each other's ports.
    fn name_scope(&self) -> String {
        let shared = self.device.settings().and_then(|settings| settings.name_scope.clone());
        shared.unwrap_or_else(|| format!("job {}", self.dynamic.family))
    }

    /// `MPI_Publish_name`.
    pub fn publish_name(&mut self, service: &str, port: &str) -> Result<()> {
        if port.len() > LONGEST_PORT {
            return Err(error!(
                Port,
                "port_name has {} bytes, but a port has at most {LONGEST_PORT}",
                port.len()
            ));
        }
        let published =
            Publication::new(&self.name_scope(), service, port).map(Arc::new).and_then(|publication| {
                let served = Arc::clone(&publication);
                Ok(Published(publication, watch("ferry-name", move || served.serve())?))
            });
        let published = published.map_err(|cause| match cause.kind() {
            ErrorKind::AddrInUse => error!(Service, "service_name = {service:?}: it is published already"),
            _ => error!(Other, "cannot publish {service:?}: {cause}"),
        })?;
        self.dynamic.names.insert(service.to_owned(), published);
        Ok(())
    }

    /// `MPI_Unpublish_name`.
    pub fn unpublish_name(&mut self, service: &str, port: &str) -> Result<()> {
        let names = &mut self.dynamic.names;
        let is_ours = names.get(service).is_some_and(|published| published.0.port == port);
        let Published(publication, server) =
            is_ours.then(|| names.remove(service)).flatten().ok_or_else(|| {
                error!(Service, "service_name = {service:?}: this process has not published it for this port")
            })?;
        publication.withdraw();
        _ = server.join();
        Ok(())
    }
}

impl Mpi {
    /// `MPI_Lookup_name`.
    pub fn lookup_name(&mut self, service: &str) -> Result<String> {
        let scope = self.name_scope();
        let found = self.unlocked(|| look_up(&scope, service));
        found.map_err(|cause| error!(Other, "cannot look up {service:?}: {cause}"))?.ok_or_else(|| {
            error!(
                Name,
                "service_name = {service:?}: it is not published on this host, by this job or one that shares \
                 its FERRY_NAME_SCOPE"
            )
        })
    }
}
