//! Judges the timings of a ring's links.

use super::finding::Finding;
use super::measure::{Speed, Timing};

const TOPIC: &str = "link";
/// A link is slow if it is this many times worse than a good one of the same ring.
const FACTOR: f64 = 3.0;
/// Further switches on the way, or a wait for a core, add less than this many seconds.
const LATENCY_SLACK: f64 = 50e-6;
/// Gigabit Ethernet beats these by a wide margin, so they hold even where all links are alike.
const MOST_LATENCY: f64 = 500e-6;
const LEAST_BANDWIDTH: f64 = 50e6;
/// Other work on the hosts can spoil a timing, so slow links are timed again without the others.
const ATTEMPTS: usize = 3;
/// With more sound links than this, they share one line.
const MOST_LINES: usize = 8;

/// `measure` runs a job with so many ranks on each host, which times these links, or else all.
pub(super) fn check(
    hosts: &[String],
    measure: impl Fn(usize, Vec<u32>) -> Result<Vec<Option<Timing>>, String>,
) -> Vec<Finding> {
    let measure = |links| measure(if hosts.len() == 1 { 2 } else { 1 }, links);
    let judged = || {
        let mut ring = Ring { hosts, links: measure(Vec::new())?.into_iter().flatten().collect() };
        for _ in 1..ATTEMPTS {
            let slow = ring.slow_links();
            if !slow.is_empty() {
                ring.keep_the_better(measure(slow)?);
            }
        }
        Ok::<_, String>(ring.findings())
    };
    judged()
        .unwrap_or_else(|reason| vec![Finding::problem(TOPIC, reason, "MPI programs will fail likewise.")])
}

/// Link `i` joins host `i` and the next.
struct Ring<'a> {
    hosts: &'a [String],
    links: Vec<Timing>,
}

fn latency(seconds: f64) -> String {
    format!("{:.*} µs", usize::from(seconds < 100e-6), seconds * 1e6)
}

fn bandwidth(bytes_a_second: f64) -> String {
    format!("{:.*} MB/s", usize::from(bytes_a_second < 100e6), bytes_a_second / 1e6)
}

impl Speed {
    fn least_bandwidth(&self) -> f64 {
        self.bandwidth[0].min(self.bandwidth[1])
    }
}

fn sorted(figures: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures
}

impl Ring<'_> {
    fn slow_links(&self) -> Vec<u32> {
        let links = self.links.iter().zip(self.faults()).zip(0..);
        links.filter(|((link, fault), _)| link.is_ok() && fault.is_some()).map(|(_, index)| index).collect()
    }

    fn keep_the_better(&mut self, again: Vec<Option<Timing>>) {
        for (link, again) in self.links.iter_mut().zip(again) {
            match (link, again) {
                (_, None) => {}
                (Ok(speed), Some(Ok(again))) => {
                    speed.latency = speed.latency.min(again.latency);
                    speed.bandwidth = [0, 1].map(|way| speed.bandwidth[way].max(again.bandwidth[way]));
                }
                (link, Some(again)) => *link = again,
            }
        }
    }

    /// What is wrong with each link. The yardstick is the best quarter, since one bad host spoils two links.
    fn faults(&self) -> Vec<Option<String>> {
        let speeds = || self.links.iter().flatten();
        let latencies = sorted(speeds().map(|speed| speed.latency));
        let bandwidths = sorted(speeds().flat_map(|speed| speed.bandwidth));
        let fault = |link: &Timing| {
            let Ok(speed) = link else { return Some("broken".to_owned()) };
            let (quick, wide) = (latencies[latencies.len() / 4], bandwidths[bandwidths.len() * 3 / 4]);
            match () {
                () if self.hosts.len() == 1 => None,
                () if speed.least_bandwidth() < wide / FACTOR => {
                    Some(format!("slow, beside {}", bandwidth(wide)))
                }
                () if speed.latency > quick * FACTOR + LATENCY_SLACK => {
                    Some(format!("slow, beside {}", latency(quick)))
                }
                () if speed.least_bandwidth() < LEAST_BANDWIDTH || speed.latency > MOST_LATENCY => {
                    Some("slow, beside Gigabit Ethernet".to_owned())
                }
                () => None,
            }
        };
        self.links.iter().map(fault).collect()
    }

    fn ends(&self, link: usize) -> [&String; 2] {
        [link, link + 1].map(|host| &self.hosts[host % self.hosts.len()])
    }

    fn describe(&self, link: usize) -> String {
        let [from, to] = self.ends(link);
        let ends = if self.hosts.len() == 1 { format!("within {from}") } else { format!("{from} to {to}") };
        match &self.links[link] {
            Err(reason) => format!("{ends}: {reason}"),
            Ok(speed) => {
                let ([out, back], time) = (speed.bandwidth.map(bandwidth), latency(speed.latency));
                format!("{ends} over {}: {time}, {out} out, {back} back", speed.transport)
            }
        }
    }

    fn remedy(&self, link: usize, faults: &[Option<String>]) -> String {
        let (count, [from, to]) = (faults.len(), self.ends(link));
        let suspects = match [link + count - 1, link + 1].map(|other| faults[other % count].is_some()) {
            [true, false] => format!("Both links of {from} are bad. On {from}"),
            [false, true] => format!("Both links of {to} are bad. On {to}"),
            _ => format!("On {from} and {to}"),
        };
        match self.links[link] {
            Ok(_) => {
                format!("{suspects}, check the cable, the port's speed and error counts, and other load.")
            }
            Err(_) => format!("{suspects}, check routes and the firewall; FERRY_TCP_PORTS picks the ports."),
        }
    }

    fn findings(&self) -> Vec<Finding> {
        let faults = self.faults();
        let (bad, sound): (Vec<_>, Vec<_>) = (0..faults.len()).partition(|&link| faults[link].is_some());
        let mut findings = match sound.len() {
            ..=MOST_LINES => sound.iter().map(|&link| Finding::ok(TOPIC, self.describe(link))).collect(),
            _ => vec![Finding::ok(TOPIC, self.summarize(&sound))],
        };
        findings.extend(bad.into_iter().map(|link| {
            let text = format!("{}: {}", self.describe(link), faults[link].as_deref().unwrap_or_default());
            Finding::problem(TOPIC, text, self.remedy(link, &faults))
        }));
        findings
    }

    fn summarize(&self, links: &[usize]) -> String {
        let speeds = || links.iter().flat_map(|&link| &self.links[link]);
        let span = |all: Vec<f64>, show: fn(f64) -> String| {
            format!("{} to {}", show(all[0]), show(all[all.len() - 1]))
        };
        let mut transports: Vec<_> = speeds().map(|speed| speed.transport.as_str()).collect();
        transports.sort_unstable();
        transports.dedup();
        format!(
            "{} links over {}: {}, {}",
            links.len(),
            transports.join(", "),
            span(sorted(speeds().map(|speed| speed.latency)), latency),
            span(sorted(speeds().flat_map(|speed| speed.bandwidth)), bandwidth)
        )
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::doctor::finding::Level;

    /// Microseconds, and megabytes a second each way.
    type Figures = (f64, f64, f64);
    const GOOD: Figures = (2.0, 10_000.0, 10_000.0);

    /// The problems with hosts h0, h1 and so on, whose links give these figures in turn.
    fn problems(attempts: &[&[Figures]]) -> Vec<String> {
        let (hosts, count) = (attempts[0].len().max(2), Cell::new(0));
        let hosts: Vec<_> = (0..hosts).map(|host| format!("h{host}")).collect();
        let speed = |&(latency, out, back): &Figures| {
            Some(Ok(Speed {
                transport: "net".into(),
                latency: latency / 1e6,
                bandwidth: [out * 1e6, back * 1e6],
            }))
        };
        let next = || attempts[count.replace(count.get() + 1).min(attempts.len() - 1)];
        let findings = check(&hosts, |_, _| Ok(next().iter().map(speed).collect()));
        findings.iter().filter(|it| it.level == Level::Problem).map(Finding::to_string).collect()
    }

    #[test]
    fn ordinary_spread_and_one_bad_timing_are_no_problem() {
        assert_eq!(problems(&[&[GOOD, (9.0, 5000.0, 4000.0), GOOD]]), [""; 0]);
        assert_eq!(problems(&[&[(60.0, 112.0, 112.0); 1000]]), [""; 0]);
        assert_eq!(problems(&[&[GOOD, (900.0, 1.0, 1.0), GOOD], &[GOOD; 3]]), [""; 0]);
    }

    #[test]
    fn a_link_that_is_slow_in_any_way_is_named() {
        for slow in [(2.0, 10_000.0, 1000.0), (2.0, 1000.0, 10_000.0), (70.0, 10_000.0, 10_000.0)] {
            let found = problems(&[&[GOOD, slow, GOOD, GOOD]]);
            assert!(
                matches!(&found[..], [one] if one.contains("h1 to h2") && one.contains("On h1 and h2")),
                "{found:?}"
            );
        }
        assert_eq!(problems(&[&[(60.0, 11.0, 11.0)]]).len(), 1);
    }

    #[test]
    fn a_host_with_two_bad_links_is_blamed() {
        let slow = (2.0, 1000.0, 1000.0);
        let found = problems(&[&[slow, GOOD, slow]]);
        assert!(found.len() == 2 && found.iter().all(|it| it.contains("Both links of h0")), "{found:?}");
    }
}
