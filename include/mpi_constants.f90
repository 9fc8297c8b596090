! This file is generated from Ferry's tables: do not edit it.
module ferry_common
  use, intrinsic :: iso_c_binding, only: c_int
  implicit none
  private :: c_int
      INTEGER MPI_ADDRESS_KIND
      PARAMETER (MPI_ADDRESS_KIND=8)
      INTEGER MPI_COUNT_KIND
      PARAMETER (MPI_COUNT_KIND=8)
      INTEGER MPI_OFFSET_KIND
      PARAMETER (MPI_OFFSET_KIND=8)
      INTEGER MPI_INTEGER_KIND
      PARAMETER (MPI_INTEGER_KIND=4)
      INTEGER MPI_SUBVERSION
      PARAMETER (MPI_SUBVERSION=0)
      INTEGER MPI_VERSION
      PARAMETER (MPI_VERSION=5)
      INTEGER MPI_UNDEFINED
      PARAMETER (MPI_UNDEFINED=-32766)
      INTEGER MPI_ROOT
      PARAMETER (MPI_ROOT=-3)
      INTEGER MPI_ANY_SOURCE
      PARAMETER (MPI_ANY_SOURCE=-2)
      INTEGER MPI_ANY_TAG
      PARAMETER (MPI_ANY_TAG=-1)
      INTEGER MPI_PROC_NULL
      PARAMETER (MPI_PROC_NULL=-1)
      INTEGER MPI_BSEND_OVERHEAD
      PARAMETER (MPI_BSEND_OVERHEAD=96)
      INTEGER MPI_MAX_DATAREP_STRING
      PARAMETER (MPI_MAX_DATAREP_STRING=127)
      INTEGER MPI_MAX_ERROR_STRING
      PARAMETER (MPI_MAX_ERROR_STRING=511)
      INTEGER MPI_MAX_INFO_KEY
      PARAMETER (MPI_MAX_INFO_KEY=254)
      INTEGER MPI_MAX_INFO_VAL
      PARAMETER (MPI_MAX_INFO_VAL=1023)
      INTEGER MPI_MAX_LIBRARY_VERSION_STRING
      PARAMETER (MPI_MAX_LIBRARY_VERSION_STRING=8191)
      INTEGER MPI_MAX_OBJECT_NAME
      PARAMETER (MPI_MAX_OBJECT_NAME=127)
      INTEGER MPI_MAX_PORT_NAME
      PARAMETER (MPI_MAX_PORT_NAME=255)
      INTEGER MPI_MAX_PROCESSOR_NAME
      PARAMETER (MPI_MAX_PROCESSOR_NAME=127)
      INTEGER MPI_MAX_PSET_NAME_LEN
      PARAMETER (MPI_MAX_PSET_NAME_LEN=255)
      INTEGER MPI_MAX_STRINGTAG_LEN
      PARAMETER (MPI_MAX_STRINGTAG_LEN=255)
      INTEGER MPI_SUCCESS
      PARAMETER (MPI_SUCCESS=0)
      INTEGER MPI_ERR_BUFFER
      PARAMETER (MPI_ERR_BUFFER=1)
      INTEGER MPI_ERR_COUNT
      PARAMETER (MPI_ERR_COUNT=2)
      INTEGER MPI_ERR_TYPE
      PARAMETER (MPI_ERR_TYPE=3)
      INTEGER MPI_ERR_TAG
      PARAMETER (MPI_ERR_TAG=4)
      INTEGER MPI_ERR_COMM
      PARAMETER (MPI_ERR_COMM=5)
      INTEGER MPI_ERR_RANK
      PARAMETER (MPI_ERR_RANK=6)
      INTEGER MPI_ERR_ROOT
      PARAMETER (MPI_ERR_ROOT=7)
      INTEGER MPI_ERR_GROUP
      PARAMETER (MPI_ERR_GROUP=8)
      INTEGER MPI_ERR_OP
      PARAMETER (MPI_ERR_OP=9)
      INTEGER MPI_ERR_TOPOLOGY
      PARAMETER (MPI_ERR_TOPOLOGY=10)
      INTEGER MPI_ERR_DIMS
      PARAMETER (MPI_ERR_DIMS=11)
      INTEGER MPI_ERR_ARG
      PARAMETER (MPI_ERR_ARG=12)
      INTEGER MPI_ERR_UNKNOWN
      PARAMETER (MPI_ERR_UNKNOWN=13)
      INTEGER MPI_ERR_TRUNCATE
      PARAMETER (MPI_ERR_TRUNCATE=14)
      INTEGER MPI_ERR_OTHER
      PARAMETER (MPI_ERR_OTHER=15)
      INTEGER MPI_ERR_INTERN
      PARAMETER (MPI_ERR_INTERN=16)
      INTEGER MPI_ERR_IN_STATUS
      PARAMETER (MPI_ERR_IN_STATUS=17)
      INTEGER MPI_ERR_PENDING
      PARAMETER (MPI_ERR_PENDING=18)
      INTEGER MPI_ERR_REQUEST
      PARAMETER (MPI_ERR_REQUEST=19)
      INTEGER MPI_ERR_ACCESS
      PARAMETER (MPI_ERR_ACCESS=20)
      INTEGER MPI_ERR_AMODE
      PARAMETER (MPI_ERR_AMODE=21)
      INTEGER MPI_ERR_BAD_FILE
      PARAMETER (MPI_ERR_BAD_FILE=22)
      INTEGER MPI_ERR_CONVERSION
      PARAMETER (MPI_ERR_CONVERSION=23)
      INTEGER MPI_ERR_DUP_DATAREP
      PARAMETER (MPI_ERR_DUP_DATAREP=24)
      INTEGER MPI_ERR_FILE_EXISTS
      PARAMETER (MPI_ERR_FILE_EXISTS=25)
      INTEGER MPI_ERR_FILE_IN_USE
      PARAMETER (MPI_ERR_FILE_IN_USE=26)
      INTEGER MPI_ERR_FILE
      PARAMETER (MPI_ERR_FILE=27)
      INTEGER MPI_ERR_INFO
      PARAMETER (MPI_ERR_INFO=28)
      INTEGER MPI_ERR_INFO_KEY
      PARAMETER (MPI_ERR_INFO_KEY=29)
      INTEGER MPI_ERR_INFO_VALUE
      PARAMETER (MPI_ERR_INFO_VALUE=30)
      INTEGER MPI_ERR_INFO_NOKEY
      PARAMETER (MPI_ERR_INFO_NOKEY=31)
      INTEGER MPI_ERR_IO
      PARAMETER (MPI_ERR_IO=32)
      INTEGER MPI_ERR_NAME
      PARAMETER (MPI_ERR_NAME=33)
      INTEGER MPI_ERR_NO_MEM
      PARAMETER (MPI_ERR_NO_MEM=34)
      INTEGER MPI_ERR_NOT_SAME
      PARAMETER (MPI_ERR_NOT_SAME=35)
      INTEGER MPI_ERR_NO_SPACE
      PARAMETER (MPI_ERR_NO_SPACE=36)
      INTEGER MPI_ERR_NO_SUCH_FILE
      PARAMETER (MPI_ERR_NO_SUCH_FILE=37)
      INTEGER MPI_ERR_PORT
      PARAMETER (MPI_ERR_PORT=38)
      INTEGER MPI_ERR_QUOTA
      PARAMETER (MPI_ERR_QUOTA=39)
      INTEGER MPI_ERR_READ_ONLY
      PARAMETER (MPI_ERR_READ_ONLY=40)
      INTEGER MPI_ERR_SERVICE
      PARAMETER (MPI_ERR_SERVICE=41)
      INTEGER MPI_ERR_SPAWN
      PARAMETER (MPI_ERR_SPAWN=42)
      INTEGER MPI_ERR_UNSUPPORTED_DATAREP
      PARAMETER (MPI_ERR_UNSUPPORTED_DATAREP=43)
      INTEGER MPI_ERR_UNSUPPORTED_OPERATION
      PARAMETER (MPI_ERR_UNSUPPORTED_OPERATION=44)
      INTEGER MPI_ERR_WIN
      PARAMETER (MPI_ERR_WIN=45)
      INTEGER MPI_ERR_BASE
      PARAMETER (MPI_ERR_BASE=46)
      INTEGER MPI_ERR_LOCKTYPE
      PARAMETER (MPI_ERR_LOCKTYPE=47)
      INTEGER MPI_ERR_KEYVAL
      PARAMETER (MPI_ERR_KEYVAL=48)
      INTEGER MPI_ERR_RMA_CONFLICT
      PARAMETER (MPI_ERR_RMA_CONFLICT=49)
      INTEGER MPI_ERR_RMA_SYNC
      PARAMETER (MPI_ERR_RMA_SYNC=50)
      INTEGER MPI_ERR_SIZE
      PARAMETER (MPI_ERR_SIZE=51)
      INTEGER MPI_ERR_DISP
      PARAMETER (MPI_ERR_DISP=52)
      INTEGER MPI_ERR_ASSERT
      PARAMETER (MPI_ERR_ASSERT=53)
      INTEGER MPI_ERR_RMA_RANGE
      PARAMETER (MPI_ERR_RMA_RANGE=55)
      INTEGER MPI_ERR_RMA_ATTACH
      PARAMETER (MPI_ERR_RMA_ATTACH=56)
      INTEGER MPI_ERR_RMA_SHARED
      PARAMETER (MPI_ERR_RMA_SHARED=57)
      INTEGER MPI_ERR_RMA_FLAVOR
      PARAMETER (MPI_ERR_RMA_FLAVOR=58)
      INTEGER MPI_ERR_SESSION
      PARAMETER (MPI_ERR_SESSION=75)
      INTEGER MPI_ERR_PROC_ABORTED
      PARAMETER (MPI_ERR_PROC_ABORTED=76)
      INTEGER MPI_ERR_VALUE_TOO_LARGE
      PARAMETER (MPI_ERR_VALUE_TOO_LARGE=77)
      INTEGER MPI_ERR_ERRHANDLER
      PARAMETER (MPI_ERR_ERRHANDLER=80)
      INTEGER MPI_ERR_ABI
      PARAMETER (MPI_ERR_ABI=81)
      INTEGER MPI_ERR_LASTCODE
      PARAMETER (MPI_ERR_LASTCODE=1073741823)
      INTEGER MPI_THREAD_SINGLE
      PARAMETER (MPI_THREAD_SINGLE=0)
      INTEGER MPI_THREAD_FUNNELED
      PARAMETER (MPI_THREAD_FUNNELED=1)
      INTEGER MPI_THREAD_SERIALIZED
      PARAMETER (MPI_THREAD_SERIALIZED=2)
      INTEGER MPI_THREAD_MULTIPLE
      PARAMETER (MPI_THREAD_MULTIPLE=3)
      INTEGER MPI_IDENT
      PARAMETER (MPI_IDENT=0)
      INTEGER MPI_CONGRUENT
      PARAMETER (MPI_CONGRUENT=1)
      INTEGER MPI_SIMILAR
      PARAMETER (MPI_SIMILAR=2)
      INTEGER MPI_UNEQUAL
      PARAMETER (MPI_UNEQUAL=3)
      INTEGER MPI_COMM_TYPE_SHARED
      PARAMETER (MPI_COMM_TYPE_SHARED=1)
      INTEGER MPI_COMM_TYPE_HW_GUIDED
      PARAMETER (MPI_COMM_TYPE_HW_GUIDED=2)
      INTEGER MPI_COMM_TYPE_HW_UNGUIDED
      PARAMETER (MPI_COMM_TYPE_HW_UNGUIDED=3)
      INTEGER MPI_COMM_TYPE_RESOURCE_GUIDED
      PARAMETER (MPI_COMM_TYPE_RESOURCE_GUIDED=4)
      INTEGER MPI_GRAPH
      PARAMETER (MPI_GRAPH=1)
      INTEGER MPI_CART
      PARAMETER (MPI_CART=2)
      INTEGER MPI_DIST_GRAPH
      PARAMETER (MPI_DIST_GRAPH=3)
      INTEGER MPI_KEYVAL_INVALID
      PARAMETER (MPI_KEYVAL_INVALID=603979776)
      INTEGER MPI_TAG_UB
      PARAMETER (MPI_TAG_UB=1681915906)
      INTEGER MPI_HOST
      PARAMETER (MPI_HOST=1681915908)
      INTEGER MPI_IO
      PARAMETER (MPI_IO=1681915910)
      INTEGER MPI_WTIME_IS_GLOBAL
      PARAMETER (MPI_WTIME_IS_GLOBAL=1681915912)
      INTEGER MPI_UNIVERSE_SIZE
      PARAMETER (MPI_UNIVERSE_SIZE=1681915914)
      INTEGER MPI_LASTUSEDCODE
      PARAMETER (MPI_LASTUSEDCODE=1681915916)
      INTEGER MPI_APPNUM
      PARAMETER (MPI_APPNUM=1681915918)
      INTEGER MPI_WIN_BASE
      PARAMETER (MPI_WIN_BASE=1711276034)
      INTEGER MPI_WIN_SIZE
      PARAMETER (MPI_WIN_SIZE=1711276036)
      INTEGER MPI_WIN_DISP_UNIT
      PARAMETER (MPI_WIN_DISP_UNIT=1711276038)
      INTEGER MPI_WIN_CREATE_FLAVOR
      PARAMETER (MPI_WIN_CREATE_FLAVOR=1711276040)
      INTEGER MPI_WIN_MODEL
      PARAMETER (MPI_WIN_MODEL=1711276042)
      INTEGER MPI_COMBINER_NAMED
      PARAMETER (MPI_COMBINER_NAMED=1)
      INTEGER MPI_COMBINER_DUP
      PARAMETER (MPI_COMBINER_DUP=2)
      INTEGER MPI_COMBINER_CONTIGUOUS
      PARAMETER (MPI_COMBINER_CONTIGUOUS=3)
      INTEGER MPI_COMBINER_VECTOR
      PARAMETER (MPI_COMBINER_VECTOR=4)
      INTEGER MPI_COMBINER_HVECTOR_INTEGER
      PARAMETER (MPI_COMBINER_HVECTOR_INTEGER=5)
      INTEGER MPI_COMBINER_HVECTOR
      PARAMETER (MPI_COMBINER_HVECTOR=6)
      INTEGER MPI_COMBINER_INDEXED
      PARAMETER (MPI_COMBINER_INDEXED=7)
      INTEGER MPI_COMBINER_HINDEXED_INTEGER
      PARAMETER (MPI_COMBINER_HINDEXED_INTEGER=8)
      INTEGER MPI_COMBINER_HINDEXED
      PARAMETER (MPI_COMBINER_HINDEXED=9)
      INTEGER MPI_COMBINER_INDEXED_BLOCK
      PARAMETER (MPI_COMBINER_INDEXED_BLOCK=10)
      INTEGER MPI_COMBINER_STRUCT_INTEGER
      PARAMETER (MPI_COMBINER_STRUCT_INTEGER=11)
      INTEGER MPI_COMBINER_STRUCT
      PARAMETER (MPI_COMBINER_STRUCT=12)
      INTEGER MPI_COMBINER_SUBARRAY
      PARAMETER (MPI_COMBINER_SUBARRAY=13)
      INTEGER MPI_COMBINER_DARRAY
      PARAMETER (MPI_COMBINER_DARRAY=14)
      INTEGER MPI_COMBINER_F90_REAL
      PARAMETER (MPI_COMBINER_F90_REAL=15)
      INTEGER MPI_COMBINER_F90_COMPLEX
      PARAMETER (MPI_COMBINER_F90_COMPLEX=16)
      INTEGER MPI_COMBINER_F90_INTEGER
      PARAMETER (MPI_COMBINER_F90_INTEGER=17)
      INTEGER MPI_COMBINER_RESIZED
      PARAMETER (MPI_COMBINER_RESIZED=18)
      INTEGER MPI_COMBINER_HINDEXED_BLOCK
      PARAMETER (MPI_COMBINER_HINDEXED_BLOCK=19)
      INTEGER MPI_COMBINER_VALUE_INDEX
      PARAMETER (MPI_COMBINER_VALUE_INDEX=20)
      INTEGER MPI_DISTRIBUTE_DFLT_DARG
      PARAMETER (MPI_DISTRIBUTE_DFLT_DARG=-49767)
      INTEGER MPI_DISTRIBUTE_BLOCK
      PARAMETER (MPI_DISTRIBUTE_BLOCK=121)
      INTEGER MPI_DISTRIBUTE_CYCLIC
      PARAMETER (MPI_DISTRIBUTE_CYCLIC=122)
      INTEGER MPI_DISTRIBUTE_NONE
      PARAMETER (MPI_DISTRIBUTE_NONE=123)
      INTEGER MPI_ORDER_C
      PARAMETER (MPI_ORDER_C=56)
      INTEGER MPI_ORDER_FORTRAN
      PARAMETER (MPI_ORDER_FORTRAN=57)
      INTEGER MPI_TYPECLASS_REAL
      PARAMETER (MPI_TYPECLASS_REAL=1)
      INTEGER MPI_TYPECLASS_INTEGER
      PARAMETER (MPI_TYPECLASS_INTEGER=2)
      INTEGER MPI_TYPECLASS_COMPLEX
      PARAMETER (MPI_TYPECLASS_COMPLEX=3)
      INTEGER MPI_LOCK_EXCLUSIVE
      PARAMETER (MPI_LOCK_EXCLUSIVE=234)
      INTEGER MPI_LOCK_SHARED
      PARAMETER (MPI_LOCK_SHARED=235)
      INTEGER MPI_MODE_NOCHECK
      PARAMETER (MPI_MODE_NOCHECK=1024)
      INTEGER MPI_MODE_NOSTORE
      PARAMETER (MPI_MODE_NOSTORE=2048)
      INTEGER MPI_MODE_NOPUT
      PARAMETER (MPI_MODE_NOPUT=4096)
      INTEGER MPI_MODE_NOPRECEDE
      PARAMETER (MPI_MODE_NOPRECEDE=8192)
      INTEGER MPI_MODE_NOSUCCEED
      PARAMETER (MPI_MODE_NOSUCCEED=16384)
      INTEGER MPI_WIN_FLAVOR_CREATE
      PARAMETER (MPI_WIN_FLAVOR_CREATE=1)
      INTEGER MPI_WIN_SEPARATE
      PARAMETER (MPI_WIN_SEPARATE=1)
      INTEGER MPI_WIN_FLAVOR_ALLOCATE
      PARAMETER (MPI_WIN_FLAVOR_ALLOCATE=2)
      INTEGER MPI_WIN_UNIFIED
      PARAMETER (MPI_WIN_UNIFIED=2)
      INTEGER MPI_WIN_FLAVOR_DYNAMIC
      PARAMETER (MPI_WIN_FLAVOR_DYNAMIC=3)
      INTEGER MPI_WIN_FLAVOR_SHARED
      PARAMETER (MPI_WIN_FLAVOR_SHARED=4)
      INTEGER(MPI_OFFSET_KIND) MPI_DISPLACEMENT_CURRENT
      PARAMETER (MPI_DISPLACEMENT_CURRENT=-54278278)
      INTEGER MPI_MODE_CREATE
      PARAMETER (MPI_MODE_CREATE=1)
      INTEGER MPI_MODE_RDONLY
      PARAMETER (MPI_MODE_RDONLY=2)
      INTEGER MPI_MODE_WRONLY
      PARAMETER (MPI_MODE_WRONLY=4)
      INTEGER MPI_MODE_RDWR
      PARAMETER (MPI_MODE_RDWR=8)
      INTEGER MPI_MODE_DELETE_ON_CLOSE
      PARAMETER (MPI_MODE_DELETE_ON_CLOSE=16)
      INTEGER MPI_MODE_UNIQUE_OPEN
      PARAMETER (MPI_MODE_UNIQUE_OPEN=32)
      INTEGER MPI_MODE_EXCL
      PARAMETER (MPI_MODE_EXCL=64)
      INTEGER MPI_MODE_APPEND
      PARAMETER (MPI_MODE_APPEND=128)
      INTEGER MPI_MODE_SEQUENTIAL
      PARAMETER (MPI_MODE_SEQUENTIAL=256)
      INTEGER MPI_SEEK_SET
      PARAMETER (MPI_SEEK_SET=600)
      INTEGER MPI_SEEK_CUR
      PARAMETER (MPI_SEEK_CUR=602)
      INTEGER MPI_SEEK_END
      PARAMETER (MPI_SEEK_END=604)
      INTEGER MPI_SOURCE
      PARAMETER (MPI_SOURCE=3)
      INTEGER MPI_TAG
      PARAMETER (MPI_TAG=4)
      INTEGER MPI_ERROR
      PARAMETER (MPI_ERROR=5)
      INTEGER MPI_STATUS_SIZE
      PARAMETER (MPI_STATUS_SIZE=5)
      INTEGER MPI_BOTTOM, MPI_IN_PLACE, MPI_BUFFER_AUTOMATIC
      INTEGER MPI_STATUS_IGNORE(MPI_STATUS_SIZE)
      INTEGER MPI_STATUSES_IGNORE(MPI_STATUS_SIZE,1)
      INTEGER MPI_ERRCODES_IGNORE(1), MPI_UNWEIGHTED(1)
      INTEGER MPI_WEIGHTS_EMPTY(1)
      CHARACTER MPI_ARGV_NULL(1), MPI_ARGVS_NULL(1,1)
      COMMON /MPIPRIV1/ MPI_BOTTOM
      COMMON /MPIPRIV1/ MPI_IN_PLACE
      COMMON /MPIPRIV1/ MPI_STATUS_IGNORE
      SAVE /MPIPRIV1/
      COMMON /MPIPRIV2/ MPI_STATUSES_IGNORE
      COMMON /MPIPRIV2/ MPI_ERRCODES_IGNORE
      SAVE /MPIPRIV2/
      COMMON /MPIPRIVC/ MPI_ARGVS_NULL
      COMMON /MPIPRIVC/ MPI_ARGV_NULL
      SAVE /MPIPRIVC/
      COMMON /MPIFCMB5/ MPI_UNWEIGHTED
      SAVE /MPIFCMB5/
      COMMON /MPIFCMB9/ MPI_WEIGHTS_EMPTY
      SAVE /MPIFCMB9/
      COMMON /MPIFCMBA/ MPI_BUFFER_AUTOMATIC
      SAVE /MPIFCMBA/
  type, bind(c) :: MPI_Status
    integer(c_int), private :: internal0
    integer(c_int), private :: internal1
    integer(c_int) :: MPI_SOURCE
    integer(c_int) :: MPI_TAG
    integer(c_int) :: MPI_ERROR
  end type
  type, bind(c) :: MPI_Comm
    integer(c_int) :: MPI_VAL
  end type
  interface operator(==)
    module procedure MPI_Comm_equal
  end interface
  private :: MPI_Comm_equal
  interface operator(/=)
    module procedure MPI_Comm_unequal
  end interface
  private :: MPI_Comm_unequal
  type, bind(c) :: MPI_Datatype
    integer(c_int) :: MPI_VAL
  end type
  interface operator(==)
    module procedure MPI_Datatype_equal
  end interface
  private :: MPI_Datatype_equal
  interface operator(/=)
    module procedure MPI_Datatype_unequal
  end interface
  private :: MPI_Datatype_unequal
  type, bind(c) :: MPI_Errhandler
    integer(c_int) :: MPI_VAL
  end type
  interface operator(==)
    module procedure MPI_Errhandler_equal
  end interface
  private :: MPI_Errhandler_equal
  interface operator(/=)
    module procedure MPI_Errhandler_unequal
  end interface
  private :: MPI_Errhandler_unequal
  type, bind(c) :: MPI_File
    integer(c_int) :: MPI_VAL
  end type
  interface operator(==)
    module procedure MPI_File_equal
  end interface
  private :: MPI_File_equal
  interface operator(/=)
    module procedure MPI_File_unequal
  end interface
  private :: MPI_File_unequal
  type, bind(c) :: MPI_Group
    integer(c_int) :: MPI_VAL
  end type
  interface operator(==)
    module procedure MPI_Group_equal
  end interface
  private :: MPI_Group_equal
  interface operator(/=)
    module procedure MPI_Group_unequal
  end interface
  private :: MPI_Group_unequal
  type, bind(c) :: MPI_Info
    integer(c_int) :: MPI_VAL
  end type
  interface operator(==)
    module procedure MPI_Info_equal
  end interface
  private :: MPI_Info_equal
  interface operator(/=)
    module procedure MPI_Info_unequal
  end interface
  private :: MPI_Info_unequal
  type, bind(c) :: MPI_Message
    integer(c_int) :: MPI_VAL
  end type
  interface operator(==)
    module procedure MPI_Message_equal
  end interface
  private :: MPI_Message_equal
  interface operator(/=)
    module procedure MPI_Message_unequal
  end interface
  private :: MPI_Message_unequal
  type, bind(c) :: MPI_Op
    integer(c_int) :: MPI_VAL
  end type
  interface operator(==)
    module procedure MPI_Op_equal
  end interface
  private :: MPI_Op_equal
  interface operator(/=)
    module procedure MPI_Op_unequal
  end interface
  private :: MPI_Op_unequal
  type, bind(c) :: MPI_Request
    integer(c_int) :: MPI_VAL
  end type
  interface operator(==)
    module procedure MPI_Request_equal
  end interface
  private :: MPI_Request_equal
  interface operator(/=)
    module procedure MPI_Request_unequal
  end interface
  private :: MPI_Request_unequal
  type, bind(c) :: MPI_Session
    integer(c_int) :: MPI_VAL
  end type
  interface operator(==)
    module procedure MPI_Session_equal
  end interface
  private :: MPI_Session_equal
  interface operator(/=)
    module procedure MPI_Session_unequal
  end interface
  private :: MPI_Session_unequal
  type, bind(c) :: MPI_Win
    integer(c_int) :: MPI_VAL
  end type
  interface operator(==)
    module procedure MPI_Win_equal
  end interface
  private :: MPI_Win_equal
  interface operator(/=)
    module procedure MPI_Win_unequal
  end interface
  private :: MPI_Win_unequal
contains
  elemental logical function MPI_Comm_equal(left, right)
    type(MPI_Comm), intent(in) :: left, right
    MPI_Comm_equal = left%MPI_VAL == right%MPI_VAL
  end function
  elemental logical function MPI_Comm_unequal(left, right)
    type(MPI_Comm), intent(in) :: left, right
    MPI_Comm_unequal = left%MPI_VAL /= right%MPI_VAL
  end function
  elemental logical function MPI_Datatype_equal(left, right)
    type(MPI_Datatype), intent(in) :: left, right
    MPI_Datatype_equal = left%MPI_VAL == right%MPI_VAL
  end function
  elemental logical function MPI_Datatype_unequal(left, right)
    type(MPI_Datatype), intent(in) :: left, right
    MPI_Datatype_unequal = left%MPI_VAL /= right%MPI_VAL
  end function
  elemental logical function MPI_Errhandler_equal(left, right)
    type(MPI_Errhandler), intent(in) :: left, right
    MPI_Errhandler_equal = left%MPI_VAL == right%MPI_VAL
  end function
  elemental logical function MPI_Errhandler_unequal(left, right)
    type(MPI_Errhandler), intent(in) :: left, right
    MPI_Errhandler_unequal = left%MPI_VAL /= right%MPI_VAL
  end function
  elemental logical function MPI_File_equal(left, right)
    type(MPI_File), intent(in) :: left, right
    MPI_File_equal = left%MPI_VAL == right%MPI_VAL
  end function
  elemental logical function MPI_File_unequal(left, right)
    type(MPI_File), intent(in) :: left, right
    MPI_File_unequal = left%MPI_VAL /= right%MPI_VAL
  end function
  elemental logical function MPI_Group_equal(left, right)
    type(MPI_Group), intent(in) :: left, right
    MPI_Group_equal = left%MPI_VAL == right%MPI_VAL
  end function
  elemental logical function MPI_Group_unequal(left, right)
    type(MPI_Group), intent(in) :: left, right
    MPI_Group_unequal = left%MPI_VAL /= right%MPI_VAL
  end function
  elemental logical function MPI_Info_equal(left, right)
    type(MPI_Info), intent(in) :: left, right
    MPI_Info_equal = left%MPI_VAL == right%MPI_VAL
  end function
  elemental logical function MPI_Info_unequal(left, right)
    type(MPI_Info), intent(in) :: left, right
    MPI_Info_unequal = left%MPI_VAL /= right%MPI_VAL
  end function
  elemental logical function MPI_Message_equal(left, right)
    type(MPI_Message), intent(in) :: left, right
    MPI_Message_equal = left%MPI_VAL == right%MPI_VAL
  end function
  elemental logical function MPI_Message_unequal(left, right)
    type(MPI_Message), intent(in) :: left, right
    MPI_Message_unequal = left%MPI_VAL /= right%MPI_VAL
  end function
  elemental logical function MPI_Op_equal(left, right)
    type(MPI_Op), intent(in) :: left, right
    MPI_Op_equal = left%MPI_VAL == right%MPI_VAL
  end function
  elemental logical function MPI_Op_unequal(left, right)
    type(MPI_Op), intent(in) :: left, right
    MPI_Op_unequal = left%MPI_VAL /= right%MPI_VAL
  end function
  elemental logical function MPI_Request_equal(left, right)
    type(MPI_Request), intent(in) :: left, right
    MPI_Request_equal = left%MPI_VAL == right%MPI_VAL
  end function
  elemental logical function MPI_Request_unequal(left, right)
    type(MPI_Request), intent(in) :: left, right
    MPI_Request_unequal = left%MPI_VAL /= right%MPI_VAL
  end function
  elemental logical function MPI_Session_equal(left, right)
    type(MPI_Session), intent(in) :: left, right
    MPI_Session_equal = left%MPI_VAL == right%MPI_VAL
  end function
  elemental logical function MPI_Session_unequal(left, right)
    type(MPI_Session), intent(in) :: left, right
    MPI_Session_unequal = left%MPI_VAL /= right%MPI_VAL
  end function
  elemental logical function MPI_Win_equal(left, right)
    type(MPI_Win), intent(in) :: left, right
    MPI_Win_equal = left%MPI_VAL == right%MPI_VAL
  end function
  elemental logical function MPI_Win_unequal(left, right)
    type(MPI_Win), intent(in) :: left, right
    MPI_Win_unequal = left%MPI_VAL /= right%MPI_VAL
  end function
end module

module ferry_mpi_constants
  use ferry_common
  implicit none
      INTEGER MPI_COMM_NULL
      PARAMETER (MPI_COMM_NULL=67108864)
      INTEGER MPI_COMM_WORLD
      PARAMETER (MPI_COMM_WORLD=1140850688)
      INTEGER MPI_COMM_SELF
      PARAMETER (MPI_COMM_SELF=1140850689)
      INTEGER MPI_DATATYPE_NULL
      PARAMETER (MPI_DATATYPE_NULL=201326592)
      INTEGER MPI_CHAR
      PARAMETER (MPI_CHAR=1275068673)
      INTEGER MPI_UNSIGNED_CHAR
      PARAMETER (MPI_UNSIGNED_CHAR=1275068674)
      INTEGER MPI_SHORT
      PARAMETER (MPI_SHORT=1275068931)
      INTEGER MPI_UNSIGNED_SHORT
      PARAMETER (MPI_UNSIGNED_SHORT=1275068932)
      INTEGER MPI_INT
      PARAMETER (MPI_INT=1275069445)
      INTEGER MPI_UNSIGNED
      PARAMETER (MPI_UNSIGNED=1275069446)
      INTEGER MPI_LONG
      PARAMETER (MPI_LONG=1275070471)
      INTEGER MPI_UNSIGNED_LONG
      PARAMETER (MPI_UNSIGNED_LONG=1275070472)
      INTEGER MPI_LONG_LONG_INT
      PARAMETER (MPI_LONG_LONG_INT=1275070473)
      INTEGER MPI_LONG_LONG
      PARAMETER (MPI_LONG_LONG=1275070473)
      INTEGER MPI_FLOAT
      PARAMETER (MPI_FLOAT=1275069450)
      INTEGER MPI_DOUBLE
      PARAMETER (MPI_DOUBLE=1275070475)
      INTEGER MPI_LONG_DOUBLE
      PARAMETER (MPI_LONG_DOUBLE=1275072524)
      INTEGER MPI_BYTE
      PARAMETER (MPI_BYTE=1275068685)
      INTEGER MPI_WCHAR
      PARAMETER (MPI_WCHAR=1275069454)
      INTEGER MPI_PACKED
      PARAMETER (MPI_PACKED=1275068687)
      INTEGER MPI_LB
      PARAMETER (MPI_LB=1275068432)
      INTEGER MPI_UB
      PARAMETER (MPI_UB=1275068433)
      INTEGER MPI_2INT
      PARAMETER (MPI_2INT=1275070486)
      INTEGER MPI_SIGNED_CHAR
      PARAMETER (MPI_SIGNED_CHAR=1275068696)
      INTEGER MPI_UNSIGNED_LONG_LONG
      PARAMETER (MPI_UNSIGNED_LONG_LONG=1275070489)
      INTEGER MPI_CHARACTER
      PARAMETER (MPI_CHARACTER=1275068698)
      INTEGER MPI_INTEGER
      PARAMETER (MPI_INTEGER=1275069467)
      INTEGER MPI_REAL
      PARAMETER (MPI_REAL=1275069468)
      INTEGER MPI_LOGICAL
      PARAMETER (MPI_LOGICAL=1275069469)
      INTEGER MPI_COMPLEX
      PARAMETER (MPI_COMPLEX=1275070494)
      INTEGER MPI_DOUBLE_PRECISION
      PARAMETER (MPI_DOUBLE_PRECISION=1275070495)
      INTEGER MPI_2INTEGER
      PARAMETER (MPI_2INTEGER=1275070496)
      INTEGER MPI_2REAL
      PARAMETER (MPI_2REAL=1275070497)
      INTEGER MPI_DOUBLE_COMPLEX
      PARAMETER (MPI_DOUBLE_COMPLEX=1275072546)
      INTEGER MPI_2DOUBLE_PRECISION
      PARAMETER (MPI_2DOUBLE_PRECISION=1275072547)
      INTEGER MPI_REAL2
      PARAMETER (MPI_REAL2=1275068966)
      INTEGER MPI_REAL4
      PARAMETER (MPI_REAL4=1275069479)
      INTEGER MPI_COMPLEX8
      PARAMETER (MPI_COMPLEX8=1275070504)
      INTEGER MPI_REAL8
      PARAMETER (MPI_REAL8=1275070505)
      INTEGER MPI_COMPLEX16
      PARAMETER (MPI_COMPLEX16=1275072554)
      INTEGER MPI_REAL16
      PARAMETER (MPI_REAL16=1275072555)
      INTEGER MPI_COMPLEX32
      PARAMETER (MPI_COMPLEX32=1275076652)
      INTEGER MPI_INTEGER1
      PARAMETER (MPI_INTEGER1=1275068717)
      INTEGER MPI_COMPLEX4
      PARAMETER (MPI_COMPLEX4=1275069486)
      INTEGER MPI_INTEGER2
      PARAMETER (MPI_INTEGER2=1275068975)
      INTEGER MPI_INTEGER4
      PARAMETER (MPI_INTEGER4=1275069488)
      INTEGER MPI_INTEGER8
      PARAMETER (MPI_INTEGER8=1275070513)
      INTEGER MPI_INTEGER16
      PARAMETER (MPI_INTEGER16=1275072562)
      INTEGER MPI_CXX_BOOL
      PARAMETER (MPI_CXX_BOOL=1275068723)
      INTEGER MPI_CXX_FLOAT_COMPLEX
      PARAMETER (MPI_CXX_FLOAT_COMPLEX=1275070516)
      INTEGER MPI_CXX_DOUBLE_COMPLEX
      PARAMETER (MPI_CXX_DOUBLE_COMPLEX=1275072565)
      INTEGER MPI_CXX_LONG_DOUBLE_COMPLEX
      PARAMETER (MPI_CXX_LONG_DOUBLE_COMPLEX=1275076662)
      INTEGER MPI_INT8_T
      PARAMETER (MPI_INT8_T=1275068727)
      INTEGER MPI_INT16_T
      PARAMETER (MPI_INT16_T=1275068984)
      INTEGER MPI_INT32_T
      PARAMETER (MPI_INT32_T=1275069497)
      INTEGER MPI_INT64_T
      PARAMETER (MPI_INT64_T=1275070522)
      INTEGER MPI_UINT8_T
      PARAMETER (MPI_UINT8_T=1275068731)
      INTEGER MPI_UINT16_T
      PARAMETER (MPI_UINT16_T=1275068988)
      INTEGER MPI_UINT32_T
      PARAMETER (MPI_UINT32_T=1275069501)
      INTEGER MPI_UINT64_T
      PARAMETER (MPI_UINT64_T=1275070526)
      INTEGER MPI_C_BOOL
      PARAMETER (MPI_C_BOOL=1275068735)
      INTEGER MPI_C_FLOAT_COMPLEX
      PARAMETER (MPI_C_FLOAT_COMPLEX=1275070528)
      INTEGER MPI_C_COMPLEX
      PARAMETER (MPI_C_COMPLEX=1275070528)
      INTEGER MPI_C_DOUBLE_COMPLEX
      PARAMETER (MPI_C_DOUBLE_COMPLEX=1275072577)
      INTEGER MPI_C_LONG_DOUBLE_COMPLEX
      PARAMETER (MPI_C_LONG_DOUBLE_COMPLEX=1275076674)
      INTEGER MPI_AINT
      PARAMETER (MPI_AINT=1275070531)
      INTEGER MPI_OFFSET
      PARAMETER (MPI_OFFSET=1275070532)
      INTEGER MPI_COUNT
      PARAMETER (MPI_COUNT=1275070533)
      INTEGER MPIX_C_FLOAT16
      PARAMETER (MPIX_C_FLOAT16=1275068998)
      INTEGER MPI_LOGICAL1
      PARAMETER (MPI_LOGICAL1=1275068743)
      INTEGER MPI_LOGICAL2
      PARAMETER (MPI_LOGICAL2=1275069000)
      INTEGER MPI_LOGICAL4
      PARAMETER (MPI_LOGICAL4=1275069513)
      INTEGER MPI_LOGICAL8
      PARAMETER (MPI_LOGICAL8=1275070538)
      INTEGER MPI_LOGICAL16
      PARAMETER (MPI_LOGICAL16=1275072587)
      INTEGER MPI_FLOAT_INT
      PARAMETER (MPI_FLOAT_INT=-1946157056)
      INTEGER MPI_DOUBLE_INT
      PARAMETER (MPI_DOUBLE_INT=-1946157055)
      INTEGER MPI_LONG_INT
      PARAMETER (MPI_LONG_INT=-1946157054)
      INTEGER MPI_SHORT_INT
      PARAMETER (MPI_SHORT_INT=-1946157053)
      INTEGER MPI_LONG_DOUBLE_INT
      PARAMETER (MPI_LONG_DOUBLE_INT=-1946157052)
      INTEGER MPI_ERRHANDLER_NULL
      PARAMETER (MPI_ERRHANDLER_NULL=335544320)
      INTEGER MPI_ERRORS_ARE_FATAL
      PARAMETER (MPI_ERRORS_ARE_FATAL=1409286144)
      INTEGER MPI_ERRORS_RETURN
      PARAMETER (MPI_ERRORS_RETURN=1409286145)
      INTEGER MPI_ERRORS_ABORT
      PARAMETER (MPI_ERRORS_ABORT=1409286147)
      INTEGER MPI_FILE_NULL
      PARAMETER (MPI_FILE_NULL=0)
      INTEGER MPI_GROUP_NULL
      PARAMETER (MPI_GROUP_NULL=134217728)
      INTEGER MPI_GROUP_EMPTY
      PARAMETER (MPI_GROUP_EMPTY=1207959552)
      INTEGER MPI_INFO_NULL
      PARAMETER (MPI_INFO_NULL=469762048)
      INTEGER MPI_INFO_ENV
      PARAMETER (MPI_INFO_ENV=1543503873)
      INTEGER MPI_MESSAGE_NULL
      PARAMETER (MPI_MESSAGE_NULL=738197504)
      INTEGER MPI_MESSAGE_NO_PROC
      PARAMETER (MPI_MESSAGE_NO_PROC=1811939328)
      INTEGER MPI_OP_NULL
      PARAMETER (MPI_OP_NULL=402653184)
      INTEGER MPI_MAX
      PARAMETER (MPI_MAX=1476395009)
      INTEGER MPI_MIN
      PARAMETER (MPI_MIN=1476395010)
      INTEGER MPI_SUM
      PARAMETER (MPI_SUM=1476395011)
      INTEGER MPI_PROD
      PARAMETER (MPI_PROD=1476395012)
      INTEGER MPI_LAND
      PARAMETER (MPI_LAND=1476395013)
      INTEGER MPI_BAND
      PARAMETER (MPI_BAND=1476395014)
      INTEGER MPI_LOR
      PARAMETER (MPI_LOR=1476395015)
      INTEGER MPI_BOR
      PARAMETER (MPI_BOR=1476395016)
      INTEGER MPI_LXOR
      PARAMETER (MPI_LXOR=1476395017)
      INTEGER MPI_BXOR
      PARAMETER (MPI_BXOR=1476395018)
      INTEGER MPI_MINLOC
      PARAMETER (MPI_MINLOC=1476395019)
      INTEGER MPI_MAXLOC
      PARAMETER (MPI_MAXLOC=1476395020)
      INTEGER MPI_REPLACE
      PARAMETER (MPI_REPLACE=1476395021)
      INTEGER MPI_NO_OP
      PARAMETER (MPI_NO_OP=1476395022)
      INTEGER MPI_REQUEST_NULL
      PARAMETER (MPI_REQUEST_NULL=738197504)
      INTEGER MPI_SESSION_NULL
      PARAMETER (MPI_SESSION_NULL=939524096)
      INTEGER MPI_WIN_NULL
      PARAMETER (MPI_WIN_NULL=536870912)
      LOGICAL MPI_SUBARRAYS_SUPPORTED
      PARAMETER (MPI_SUBARRAYS_SUPPORTED=.FALSE.)
      LOGICAL MPI_ASYNC_PROTECTS_NONBLOCKING
      PARAMETER (MPI_ASYNC_PROTECTS_NONBLOCKING=.FALSE.)
      EXTERNAL MPI_COMM_DUP_FN
      EXTERNAL MPI_TYPE_DUP_FN
      EXTERNAL MPI_WIN_DUP_FN
      EXTERNAL MPI_DUP_FN
      EXTERNAL MPI_NULL_COPY_FN
      EXTERNAL MPI_COMM_NULL_COPY_FN
      EXTERNAL MPI_TYPE_NULL_COPY_FN
      EXTERNAL MPI_WIN_NULL_COPY_FN
      EXTERNAL MPI_NULL_DELETE_FN
      EXTERNAL MPI_COMM_NULL_DELETE_FN
      EXTERNAL MPI_TYPE_NULL_DELETE_FN
      EXTERNAL MPI_WIN_NULL_DELETE_FN
      EXTERNAL MPI_CONVERSION_FN_NULL
      EXTERNAL MPI_CONVERSION_FN_NULL_C
end module

module ferry_mpi_f08_constants
  use ferry_common, older_status => MPI_STATUS_IGNORE, older_statuses => MPI_STATUSES_IGNORE
  implicit none
  private :: older_status, older_statuses
  type(MPI_Status), bind(c, name='MPIR_F08_MPI_STATUS_IGNORE_OBJ') :: MPI_STATUS_IGNORE
  type(MPI_Status), bind(c, name='MPIR_F08_MPI_STATUSES_IGNORE_OBJ') :: MPI_STATUSES_IGNORE(1)
  type(MPI_Comm), parameter :: MPI_COMM_NULL = MPI_Comm(67108864)
  type(MPI_Comm), parameter :: MPI_COMM_WORLD = MPI_Comm(1140850688)
  type(MPI_Comm), parameter :: MPI_COMM_SELF = MPI_Comm(1140850689)
  type(MPI_Datatype), parameter :: MPI_DATATYPE_NULL = MPI_Datatype(201326592)
  type(MPI_Datatype), parameter :: MPI_CHAR = MPI_Datatype(1275068673)
  type(MPI_Datatype), parameter :: MPI_UNSIGNED_CHAR = MPI_Datatype(1275068674)
  type(MPI_Datatype), parameter :: MPI_SHORT = MPI_Datatype(1275068931)
  type(MPI_Datatype), parameter :: MPI_UNSIGNED_SHORT = MPI_Datatype(1275068932)
  type(MPI_Datatype), parameter :: MPI_INT = MPI_Datatype(1275069445)
  type(MPI_Datatype), parameter :: MPI_UNSIGNED = MPI_Datatype(1275069446)
  type(MPI_Datatype), parameter :: MPI_LONG = MPI_Datatype(1275070471)
  type(MPI_Datatype), parameter :: MPI_UNSIGNED_LONG = MPI_Datatype(1275070472)
  type(MPI_Datatype), parameter :: MPI_LONG_LONG_INT = MPI_Datatype(1275070473)
  type(MPI_Datatype), parameter :: MPI_LONG_LONG = MPI_Datatype(1275070473)
  type(MPI_Datatype), parameter :: MPI_FLOAT = MPI_Datatype(1275069450)
  type(MPI_Datatype), parameter :: MPI_DOUBLE = MPI_Datatype(1275070475)
  type(MPI_Datatype), parameter :: MPI_LONG_DOUBLE = MPI_Datatype(1275072524)
  type(MPI_Datatype), parameter :: MPI_BYTE = MPI_Datatype(1275068685)
  type(MPI_Datatype), parameter :: MPI_WCHAR = MPI_Datatype(1275069454)
  type(MPI_Datatype), parameter :: MPI_PACKED = MPI_Datatype(1275068687)
  type(MPI_Datatype), parameter :: MPI_LB = MPI_Datatype(1275068432)
  type(MPI_Datatype), parameter :: MPI_UB = MPI_Datatype(1275068433)
  type(MPI_Datatype), parameter :: MPI_2INT = MPI_Datatype(1275070486)
  type(MPI_Datatype), parameter :: MPI_SIGNED_CHAR = MPI_Datatype(1275068696)
  type(MPI_Datatype), parameter :: MPI_UNSIGNED_LONG_LONG = MPI_Datatype(1275070489)
  type(MPI_Datatype), parameter :: MPI_CHARACTER = MPI_Datatype(1275068698)
  type(MPI_Datatype), parameter :: MPI_INTEGER = MPI_Datatype(1275069467)
  type(MPI_Datatype), parameter :: MPI_REAL = MPI_Datatype(1275069468)
  type(MPI_Datatype), parameter :: MPI_LOGICAL = MPI_Datatype(1275069469)
  type(MPI_Datatype), parameter :: MPI_COMPLEX = MPI_Datatype(1275070494)
  type(MPI_Datatype), parameter :: MPI_DOUBLE_PRECISION = MPI_Datatype(1275070495)
  type(MPI_Datatype), parameter :: MPI_2INTEGER = MPI_Datatype(1275070496)
  type(MPI_Datatype), parameter :: MPI_2REAL = MPI_Datatype(1275070497)
  type(MPI_Datatype), parameter :: MPI_DOUBLE_COMPLEX = MPI_Datatype(1275072546)
  type(MPI_Datatype), parameter :: MPI_2DOUBLE_PRECISION = MPI_Datatype(1275072547)
  type(MPI_Datatype), parameter :: MPI_REAL2 = MPI_Datatype(1275068966)
  type(MPI_Datatype), parameter :: MPI_REAL4 = MPI_Datatype(1275069479)
  type(MPI_Datatype), parameter :: MPI_COMPLEX8 = MPI_Datatype(1275070504)
  type(MPI_Datatype), parameter :: MPI_REAL8 = MPI_Datatype(1275070505)
  type(MPI_Datatype), parameter :: MPI_COMPLEX16 = MPI_Datatype(1275072554)
  type(MPI_Datatype), parameter :: MPI_REAL16 = MPI_Datatype(1275072555)
  type(MPI_Datatype), parameter :: MPI_COMPLEX32 = MPI_Datatype(1275076652)
  type(MPI_Datatype), parameter :: MPI_INTEGER1 = MPI_Datatype(1275068717)
  type(MPI_Datatype), parameter :: MPI_COMPLEX4 = MPI_Datatype(1275069486)
  type(MPI_Datatype), parameter :: MPI_INTEGER2 = MPI_Datatype(1275068975)
  type(MPI_Datatype), parameter :: MPI_INTEGER4 = MPI_Datatype(1275069488)
  type(MPI_Datatype), parameter :: MPI_INTEGER8 = MPI_Datatype(1275070513)
  type(MPI_Datatype), parameter :: MPI_INTEGER16 = MPI_Datatype(1275072562)
  type(MPI_Datatype), parameter :: MPI_CXX_BOOL = MPI_Datatype(1275068723)
  type(MPI_Datatype), parameter :: MPI_CXX_FLOAT_COMPLEX = MPI_Datatype(1275070516)
  type(MPI_Datatype), parameter :: MPI_CXX_DOUBLE_COMPLEX = MPI_Datatype(1275072565)
  type(MPI_Datatype), parameter :: MPI_CXX_LONG_DOUBLE_COMPLEX = MPI_Datatype(1275076662)
  type(MPI_Datatype), parameter :: MPI_INT8_T = MPI_Datatype(1275068727)
  type(MPI_Datatype), parameter :: MPI_INT16_T = MPI_Datatype(1275068984)
  type(MPI_Datatype), parameter :: MPI_INT32_T = MPI_Datatype(1275069497)
  type(MPI_Datatype), parameter :: MPI_INT64_T = MPI_Datatype(1275070522)
  type(MPI_Datatype), parameter :: MPI_UINT8_T = MPI_Datatype(1275068731)
  type(MPI_Datatype), parameter :: MPI_UINT16_T = MPI_Datatype(1275068988)
  type(MPI_Datatype), parameter :: MPI_UINT32_T = MPI_Datatype(1275069501)
  type(MPI_Datatype), parameter :: MPI_UINT64_T = MPI_Datatype(1275070526)
  type(MPI_Datatype), parameter :: MPI_C_BOOL = MPI_Datatype(1275068735)
  type(MPI_Datatype), parameter :: MPI_C_FLOAT_COMPLEX = MPI_Datatype(1275070528)
  type(MPI_Datatype), parameter :: MPI_C_COMPLEX = MPI_Datatype(1275070528)
  type(MPI_Datatype), parameter :: MPI_C_DOUBLE_COMPLEX = MPI_Datatype(1275072577)
  type(MPI_Datatype), parameter :: MPI_C_LONG_DOUBLE_COMPLEX = MPI_Datatype(1275076674)
  type(MPI_Datatype), parameter :: MPI_AINT = MPI_Datatype(1275070531)
  type(MPI_Datatype), parameter :: MPI_OFFSET = MPI_Datatype(1275070532)
  type(MPI_Datatype), parameter :: MPI_COUNT = MPI_Datatype(1275070533)
  type(MPI_Datatype), parameter :: MPIX_C_FLOAT16 = MPI_Datatype(1275068998)
  type(MPI_Datatype), parameter :: MPI_LOGICAL1 = MPI_Datatype(1275068743)
  type(MPI_Datatype), parameter :: MPI_LOGICAL2 = MPI_Datatype(1275069000)
  type(MPI_Datatype), parameter :: MPI_LOGICAL4 = MPI_Datatype(1275069513)
  type(MPI_Datatype), parameter :: MPI_LOGICAL8 = MPI_Datatype(1275070538)
  type(MPI_Datatype), parameter :: MPI_LOGICAL16 = MPI_Datatype(1275072587)
  type(MPI_Datatype), parameter :: MPI_FLOAT_INT = MPI_Datatype(-1946157056)
  type(MPI_Datatype), parameter :: MPI_DOUBLE_INT = MPI_Datatype(-1946157055)
  type(MPI_Datatype), parameter :: MPI_LONG_INT = MPI_Datatype(-1946157054)
  type(MPI_Datatype), parameter :: MPI_SHORT_INT = MPI_Datatype(-1946157053)
  type(MPI_Datatype), parameter :: MPI_LONG_DOUBLE_INT = MPI_Datatype(-1946157052)
  type(MPI_Errhandler), parameter :: MPI_ERRHANDLER_NULL = MPI_Errhandler(335544320)
  type(MPI_Errhandler), parameter :: MPI_ERRORS_ARE_FATAL = MPI_Errhandler(1409286144)
  type(MPI_Errhandler), parameter :: MPI_ERRORS_RETURN = MPI_Errhandler(1409286145)
  type(MPI_Errhandler), parameter :: MPI_ERRORS_ABORT = MPI_Errhandler(1409286147)
  type(MPI_File), parameter :: MPI_FILE_NULL = MPI_File(0)
  type(MPI_Group), parameter :: MPI_GROUP_NULL = MPI_Group(134217728)
  type(MPI_Group), parameter :: MPI_GROUP_EMPTY = MPI_Group(1207959552)
  type(MPI_Info), parameter :: MPI_INFO_NULL = MPI_Info(469762048)
  type(MPI_Info), parameter :: MPI_INFO_ENV = MPI_Info(1543503873)
  type(MPI_Message), parameter :: MPI_MESSAGE_NULL = MPI_Message(738197504)
  type(MPI_Message), parameter :: MPI_MESSAGE_NO_PROC = MPI_Message(1811939328)
  type(MPI_Op), parameter :: MPI_OP_NULL = MPI_Op(402653184)
  type(MPI_Op), parameter :: MPI_MAX = MPI_Op(1476395009)
  type(MPI_Op), parameter :: MPI_MIN = MPI_Op(1476395010)
  type(MPI_Op), parameter :: MPI_SUM = MPI_Op(1476395011)
  type(MPI_Op), parameter :: MPI_PROD = MPI_Op(1476395012)
  type(MPI_Op), parameter :: MPI_LAND = MPI_Op(1476395013)
  type(MPI_Op), parameter :: MPI_BAND = MPI_Op(1476395014)
  type(MPI_Op), parameter :: MPI_LOR = MPI_Op(1476395015)
  type(MPI_Op), parameter :: MPI_BOR = MPI_Op(1476395016)
  type(MPI_Op), parameter :: MPI_LXOR = MPI_Op(1476395017)
  type(MPI_Op), parameter :: MPI_BXOR = MPI_Op(1476395018)
  type(MPI_Op), parameter :: MPI_MINLOC = MPI_Op(1476395019)
  type(MPI_Op), parameter :: MPI_MAXLOC = MPI_Op(1476395020)
  type(MPI_Op), parameter :: MPI_REPLACE = MPI_Op(1476395021)
  type(MPI_Op), parameter :: MPI_NO_OP = MPI_Op(1476395022)
  type(MPI_Request), parameter :: MPI_REQUEST_NULL = MPI_Request(738197504)
  type(MPI_Session), parameter :: MPI_SESSION_NULL = MPI_Session(939524096)
  type(MPI_Win), parameter :: MPI_WIN_NULL = MPI_Win(536870912)
      LOGICAL MPI_SUBARRAYS_SUPPORTED
      PARAMETER (MPI_SUBARRAYS_SUPPORTED=.TRUE.)
      LOGICAL MPI_ASYNC_PROTECTS_NONBLOCKING
      PARAMETER (MPI_ASYNC_PROTECTS_NONBLOCKING=.TRUE.)
end module
