//! mpiexec's manual page.

use ferry_settings::Settings;
use ferry_tools::mpiexec::{SYNOPSIS, descriptions};
use roff::{Roff, bold, italic, roman};

const DESCRIPTION: &str = "Starts the ranks of a job, on this host or across hosts, and puts each dynamically \
    linked program on Ferry, whether it was built for MPICH, Intel MPI, Open MPI or the standard ABI. Programs \
    with a colon between them form one job. Options take one dash or two. The first failure ends the job, and \
    sets the exit status.";

pub(crate) fn mpiexec() -> String {
    let mut page = Roff::new();
    page.control("TH", ["MPIEXEC", "1", "\"\"", concat!("Ferry MPI ", env!("CARGO_PKG_VERSION"))]);
    page.control("SH", ["NAME"]).text([roman("mpiexec, mpirun - start an MPI job")]);
    page.control("SH", ["SYNOPSIS"]).text([bold("mpiexec"), roman(" "), roman(SYNOPSIS)]);
    page.control("SH", ["DESCRIPTION"]).text([roman(DESCRIPTION)]);
    page.control("SH", ["OPTIONS"]);
    for option in descriptions() {
        page.control("TP", []).text([bold(option.names.join(", ")), roman(" "), italic(option.operands)]);
        page.text([roman(option.help)]);
    }
    page.control("SH", ["ENVIRONMENT"]);
    for setting in Settings::default().entries() {
        let default = setting.pretty.map(|value| format!(" The default is {value}.")).unwrap_or_default();
        let help = setting.help.replace('`', "");
        page.control("TP", []).text([bold(setting.name)]);
        page.text([roman(format!("{help} Takes {}.{default}", setting.expected))]);
    }
    page.control("SH", ["SEE ALSO"]);
    page.text([
        bold("ferry"),
        roman("(1), and the manual in share/doc/ferry of the folder that ferry info names."),
    ]);
    page.render()
}
