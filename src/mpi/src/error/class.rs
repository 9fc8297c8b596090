//! The standard's error classes.

macro_rules! classes {
    ($($variant:ident $name:literal $meaning:literal,)*) => {
        /// A standard error class. Each ABI has its own numbers for them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Class {
            $(#[doc = $meaning] $variant,)*
        }

        impl Class {
            /// Every class, in order.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
            /// Their names in the standard.
            pub const NAMES: &[&str] = &[$($name,)*];

            /// What it means.
            pub const fn meaning(self) -> &'static str {
                [$($meaning,)*][self as usize]
            }
        }
    };
}

classes! {
    Buffer "MPI_ERR_BUFFER" "invalid buffer pointer",
    Count "MPI_ERR_COUNT" "invalid count",
    Type "MPI_ERR_TYPE" "invalid datatype",
    Tag "MPI_ERR_TAG" "invalid tag",
    Comm "MPI_ERR_COMM" "invalid communicator",
    Rank "MPI_ERR_RANK" "invalid rank",
    Root "MPI_ERR_ROOT" "invalid root",
    Group "MPI_ERR_GROUP" "invalid group",
    Op "MPI_ERR_OP" "invalid reduction operation",
    Topology "MPI_ERR_TOPOLOGY" "invalid topology",
    Dims "MPI_ERR_DIMS" "invalid dimensions",
    Arg "MPI_ERR_ARG" "invalid argument",
    Unknown "MPI_ERR_UNKNOWN" "unknown error",
    Truncate "MPI_ERR_TRUNCATE" "message truncated",
    Other "MPI_ERR_OTHER" "error of no particular class",
    Intern "MPI_ERR_INTERN" "internal error",
    InStatus "MPI_ERR_IN_STATUS" "the error codes are in the statuses",
    Pending "MPI_ERR_PENDING" "request still pending",
    Request "MPI_ERR_REQUEST" "invalid request",
    Access "MPI_ERR_ACCESS" "permission denied",
    Amode "MPI_ERR_AMODE" "invalid file access mode",
    BadFile "MPI_ERR_BAD_FILE" "invalid file name",
    Conversion "MPI_ERR_CONVERSION" "a data conversion function failed",
    DupDatarep "MPI_ERR_DUP_DATAREP" "data representation already registered",
    FileExists "MPI_ERR_FILE_EXISTS" "file exists",
    FileInUse "MPI_ERR_FILE_IN_USE" "file in use",
    File "MPI_ERR_FILE" "invalid file handle",
    Info "MPI_ERR_INFO" "invalid info object",
    InfoKey "MPI_ERR_INFO_KEY" "invalid info key",
    InfoValue "MPI_ERR_INFO_VALUE" "invalid info value",
    InfoNokey "MPI_ERR_INFO_NOKEY" "no such info key",
    Io "MPI_ERR_IO" "input or output error",
    Name "MPI_ERR_NAME" "no such service name",
    NoMem "MPI_ERR_NO_MEM" "out of memory",
    NotSame "MPI_ERR_NOT_SAME" "the processes disagree on an argument",
    NoSpace "MPI_ERR_NO_SPACE" "no space left",
    NoSuchFile "MPI_ERR_NO_SUCH_FILE" "no such file",
    Port "MPI_ERR_PORT" "invalid port name",
    Quota "MPI_ERR_QUOTA" "quota exceeded",
    ReadOnly "MPI_ERR_READ_ONLY" "read-only file or file system",
    Service "MPI_ERR_SERVICE" "invalid service name",
    Spawn "MPI_ERR_SPAWN" "processes could not be spawned",
    UnsupportedDatarep "MPI_ERR_UNSUPPORTED_DATAREP" "unsupported data representation",
    UnsupportedOperation "MPI_ERR_UNSUPPORTED_OPERATION" "unsupported operation",
    Win "MPI_ERR_WIN" "invalid window",
    Base "MPI_ERR_BASE" "invalid base address",
    Locktype "MPI_ERR_LOCKTYPE" "invalid lock type",
    Keyval "MPI_ERR_KEYVAL" "invalid attribute key",
    RmaConflict "MPI_ERR_RMA_CONFLICT" "conflicting accesses to a window",
    RmaSync "MPI_ERR_RMA_SYNC" "wrong synchronisation of one-sided calls",
    Size "MPI_ERR_SIZE" "invalid size",
    Disp "MPI_ERR_DISP" "invalid displacement",
    Assert "MPI_ERR_ASSERT" "invalid assertion",
    RmaRange "MPI_ERR_RMA_RANGE" "target memory is outside the window",
    RmaAttach "MPI_ERR_RMA_ATTACH" "memory cannot be attached",
    RmaShared "MPI_ERR_RMA_SHARED" "memory cannot be shared",
    RmaFlavor "MPI_ERR_RMA_FLAVOR" "wrong flavour of window",
    Session "MPI_ERR_SESSION" "invalid session",
    ProcAborted "MPI_ERR_PROC_ABORTED" "a peer has died or cannot be reached",
    ProcFailed "MPI_ERR_PROC_FAILED" "a process has failed",
    ProcFailedPending "MPI_ERR_PROC_FAILED_PENDING" "a process that might have sent has failed",
    Revoked "MPI_ERR_REVOKED" "the communicator has been revoked",
    ValueTooLarge "MPI_ERR_VALUE_TOO_LARGE" "value too large to store",
    Errhandler "MPI_ERR_ERRHANDLER" "invalid error handler",
    Abi "MPI_ERR_ABI" "error concerning the ABI",
    ToolMemory "MPI_T_ERR_MEMORY" "the tool interface is out of memory",
    ToolNotInitialized "MPI_T_ERR_NOT_INITIALIZED" "the tool interface is not initialized",
    ToolCannotInit "MPI_T_ERR_CANNOT_INIT" "the tool interface cannot be initialized",
    ToolInvalidIndex "MPI_T_ERR_INVALID_INDEX" "invalid index",
    ToolInvalidItem "MPI_T_ERR_INVALID_ITEM" "invalid item",
    ToolInvalidHandle "MPI_T_ERR_INVALID_HANDLE" "invalid handle of the tool interface",
    ToolOutOfHandles "MPI_T_ERR_OUT_OF_HANDLES" "no more handles",
    ToolOutOfSessions "MPI_T_ERR_OUT_OF_SESSIONS" "no more sessions",
    ToolInvalidSession "MPI_T_ERR_INVALID_SESSION" "invalid session of the tool interface",
    ToolSetNotNow "MPI_T_ERR_CVAR_SET_NOT_NOW" "the variable cannot be set now",
    ToolSetNever "MPI_T_ERR_CVAR_SET_NEVER" "the variable cannot be set",
    ToolNoStartStop "MPI_T_ERR_PVAR_NO_STARTSTOP" "the variable cannot be started or stopped",
    ToolNoWrite "MPI_T_ERR_PVAR_NO_WRITE" "the variable cannot be written or reset",
    ToolNoAtomic "MPI_T_ERR_PVAR_NO_ATOMIC" "the variable cannot be read and reset in one step",
    ToolInvalidName "MPI_T_ERR_INVALID_NAME" "nothing has this name",
    ToolInvalid "MPI_T_ERR_INVALID" "invalid use of the tool interface",
    ToolNotSupported "MPI_T_ERR_NOT_SUPPORTED" "not supported by the tool interface",
    ToolNotAccessible "MPI_T_ERR_NOT_ACCESSIBLE" "not accessible now",
}
