! The module mpi_f08, as far as MPI 3.1 has it: no ierror, keywords, handle types and sentinels.
! run: 2
module operations
  use, intrinsic :: iso_c_binding
  use mpi_f08
  implicit none
contains
  subroutine append_digit(invec, inoutvec, len, datatype)
    type(c_ptr), value :: invec, inoutvec
    integer :: len
    type(MPI_Datatype) :: datatype
    integer, pointer :: left(:), right(:)
    call c_f_pointer(invec, left, [len])
    call c_f_pointer(inoutvec, right, [len])
    if (datatype == MPI_INTEGER) right = 10 * left + right
  end subroutine
end module

program newer_module
  use operations
  use checks
  implicit none

  call MPI_Init()
  call started()
  call messages()
  call callbacks()
  call memory()
  call finish()
contains
  subroutine messages()
    type(MPI_Request) :: requests(2)
    type(MPI_Status) :: status
    type(MPI_Comm) :: graph
    integer, asynchronous :: got(2, 2)
    integer :: which, count, ierror
    character(5) :: word
    logical :: weighted
    requests = MPI_REQUEST_NULL
    call MPI_Irecv(got, 4, MPI_INTEGER, left, 9, MPI_COMM_WORLD, requests(2))
    call MPI_Send(comm=MPI_COMM_WORLD, buf=[rank, 1, 2], count=3, datatype=MPI_INTEGER, dest=right, tag=9)
    call MPI_Waitany(2, requests, which, status)
    call MPI_Get_count(status, MPI_INTEGER, count)
    call check(which == 2 .and. count == 3 .and. got(1, 1) == left, 'a message')
    call check(status%MPI_SOURCE == left .and. status%MPI_TAG == 9, 'its status')
    call check(requests(2) == MPI_REQUEST_NULL .and. MPI_COMM_WORLD /= MPI_COMM_SELF, 'comparisons')
    call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE)
    call MPI_Waitany(2, requests, which, MPI_STATUS_IGNORE)
    call check(which == MPI_UNDEFINED .and. MPI_STATUS_IGNORE%MPI_TAG == 0, 'no index, and no status')

    word = merge('hello', '     ', rank == 0)
    call PMPI_Bcast(word, 5, MPI_CHARACTER, 0, MPI_COMM_WORLD)
    call check(word == 'hello', 'characters')
    call MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 1, [left], MPI_UNWEIGHTED, 1, [right], MPI_UNWEIGHTED, &
                                        MPI_INFO_NULL, .false., graph)
    call MPI_Dist_graph_neighbors_count(graph, count, which, weighted)
    call check(.not. weighted, 'MPI_UNWEIGHTED')
    call MPI_Comm_set_errhandler(graph, MPI_ERRORS_RETURN)
    call MPI_Send(rank, -1, MPI_INTEGER, 0, 0, graph)
    call MPI_Send(rank, -1, MPI_INTEGER, 0, 0, graph, ierror)
    call MPI_Error_class(ierror, which)
    call check(which == MPI_ERR_COUNT, 'an error, with and without ierror')
  end subroutine

  subroutine callbacks()
    type(MPI_Op) :: op
    type(MPI_Comm) :: copy
    integer :: digits(2), key
    integer(MPI_ADDRESS_KIND) :: value
    character(MPI_MAX_OBJECT_NAME) :: name
    logical :: flag
    call MPI_Op_create(append_digit, .false., op)
    digits = [rank + 1, rank + 3]
    call MPI_Allreduce(MPI_IN_PLACE, digits, 2, MPI_INTEGER, op, MPI_COMM_WORLD)
    call check(all(digits == [12, 34]), 'an operation in place')
    call MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, key, 0_MPI_ADDRESS_KIND)
    call MPI_Comm_set_attr(MPI_COMM_WORLD, key, -huge(value))
    call MPI_Comm_dup(MPI_COMM_WORLD, copy)
    call MPI_Comm_get_attr(copy, key, value, flag)
    call check(flag .and. value == -huge(value), 'a predefined callback')
    call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, value, flag)
    call check(flag .and. value == huge(0), 'MPI_TAG_UB')
    call MPI_Comm_set_name(copy, 'copy')
    call MPI_Comm_get_name(copy, name, key)
    call check(name == 'copy' .and. key == 4, 'a name without ierror')
  end subroutine

  subroutine memory()
    type(c_ptr) :: memory_at, detached
    integer, pointer :: space(:)
    integer :: bytes
    call MPI_Alloc_mem(800_MPI_ADDRESS_KIND, MPI_INFO_NULL, memory_at)
    call c_f_pointer(memory_at, space, [200])
    call MPI_Buffer_attach(space, 800)
    call MPI_Buffer_detach(detached, bytes)
    call check(c_associated(detached, memory_at) .and. bytes == 800, 'a detached buffer')
    call MPI_F_sync_reg(space)
    call MPI_Sizeof(space, bytes)
    call check(bytes == 4 .and. MPI_Wtick() > 0, 'MPI_Sizeof and MPI_Wtick')
    call MPI_Free_mem(space)
  end subroutine
end program
