//! Both ends of the protocol agree, and other launchers' dialects are understood.

use ferry_pmi::wire::{Reply, Request};

const REQUESTS: [Request; 12] = [
    Request::Introduce { id: 3 },
    Request::Init { version: 1 },
    Request::GetMaxes,
    Request::GetSpace,
    Request::GetAppnum,
    Request::GetUniverseSize,
    Request::Put { space: "s", key: "value", value: "key=a" },
    Request::Barrier,
    Request::Get { space: "s", key: "k" },
    Request::Finalize,
    Request::Abort { code: -1 },
    Request::SetActive(true),
];

const REPLIES: [Reply; 12] = [
    Reply::Introduced,
    Reply::Set { rank: Some(1), size: None },
    Reply::Init { extended: true },
    Reply::Maxes { space: 1, key: 2, value: 3 },
    Reply::Space("s"),
    Reply::Appnum(Some(2)),
    Reply::UniverseSize(None),
    Reply::Put,
    Reply::Barrier,
    Reply::Get(Some("v")),
    Reply::Get(None),
    Reply::Finalized,
];

#[test]
fn every_message_reads_back() {
    for request in REQUESTS {
        assert_eq!(Request::parse(request.to_string().as_bytes()).unwrap(), request);
    }
    for reply in REPLIES {
        assert_eq!(Reply::parse(reply.to_string().as_bytes()).unwrap(), reply);
    }
}

#[test]
fn other_launchers_are_understood() {
    let cases = [
        ("cmd=response_to_init rc=0 pmi_version=1 pmi_subversion=2", Reply::Init { extended: false }),
        ("cmd=appnum rc=0 appnum=-1", Reply::Appnum(None)),
        ("cmd=barrier_out tag=0", Reply::Barrier),
        ("cmd=get_result rc=1 ", Reply::Get(None)),
        ("value=v msg=success cmd=get_result", Reply::Get(Some("v"))),
    ];
    for (line, reply) in cases {
        assert_eq!(Reply::parse(line.as_bytes()).unwrap(), reply);
    }
    let refusal = Reply::parse(b"cmd=put_result rc=-1 msg=duplicate_key\n").unwrap_err();
    assert!(refusal.to_string().contains("duplicate_key"));
}

#[test]
fn a_damaged_line_is_refused_or_has_a_meaning_that_reads_back() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..20_000 {
        let mut line = random.choice(REQUESTS).unwrap().to_string().into_bytes();
        let place = random.usize(..line.len());
        line[place] = random.u8(..);
        if let Ok(request) = Request::parse(&line) {
            assert_eq!(Request::parse(request.to_string().as_bytes()).unwrap(), request);
        }
    }
}
