! Array sections that are not contiguous, and what else mpi_f08 has gained since MPI 3.1.
! run: 3
! needs: MPI 5
program sections
  use, intrinsic :: iso_c_binding
  use mpi_f08
  use checks
  implicit none
  integer, parameter :: untouched = -1
  integer :: i

  call start()
  call check(MPI_SUBARRAYS_SUPPORTED, 'MPI_SUBARRAYS_SUPPORTED')
  call nonblocking(5)
  call nonblocking(300)
  call persistent()
  call typed()
  call collectives(2)
  call collectives(30000)
  call windows_and_files()
  call refusals()
  call recent()
  call finish()
contains
  subroutine nonblocking(n)
    integer, intent(in) :: n
    integer, allocatable, asynchronous :: sent(:, :), got(:, :)
    integer :: expected(n, 3 * n)
    type(MPI_Request) :: requests(2)
    sent = reshape([(i + rank, i = 1, 4 * n * n)], [2 * n, 2 * n])
    expected = untouched
    got = expected
    call MPI_Irecv(got(n:1:-1, 2::3), n * n, MPI_INTEGER, left, 0, MPI_COMM_WORLD, requests(1))
    call MPI_Issend(sent(::2, 2:n + 1), n * n, MPI_INTEGER, right, 0, MPI_COMM_WORLD, requests(2))
    call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE)
    expected(n:1:-1, 2::3) = sent(::2, 2:n + 1) - rank + left
    call check(all(got == expected), 'two dimensions, one reversed')
  end subroutine

  subroutine persistent()
    integer, asynchronous :: sent(12), got(12)
    type(MPI_Request) :: requests(4)
    integer :: round
    call MPI_Recv_init(got(1::3), 4, MPI_INTEGER, left, 0, MPI_COMM_WORLD, requests(1))
    call MPI_Send_init(sent(::2), 3, MPI_INTEGER, right, 0, MPI_COMM_WORLD, requests(2))
    call MPI_Precv_init(got(2::3), 1, 4_MPI_COUNT_KIND, MPI_INTEGER, left, 1, MPI_COMM_WORLD, MPI_INFO_NULL, requests(3))
    call MPI_Psend_init(sent(2::2), 2, 2_MPI_COUNT_KIND, MPI_INTEGER, right, 1, MPI_COMM_WORLD, MPI_INFO_NULL, requests(4))
    do round = 1, 2
      sent = [(round * i, i = 1, 12)]
      got = untouched
      call MPI_Startall(4, requests)
      call MPI_Pready_list(2, [1, 0], requests(4))
      call MPI_Waitall(4, requests, MPI_STATUSES_IGNORE)
      call check(all(got(1::3) == [round * [1, 3, 5], untouched]), 'a part of a section, each time')
      call check(all(got(2::3) == round * [2, 4, 6, 8]) .and. all(got(3::3) == untouched), 'partitions')
    end do
    do i = 1, 4
      call MPI_Request_free(requests(i))
    end do
  end subroutine

  ! A datatype applies to the section's elements, as if they lay side by side.
  subroutine typed()
    type :: record
      integer :: number
      real(kind(0d0)) :: other
    end type
    type(record), target :: records(4)
    integer, pointer :: numbers(:)
    type(MPI_Datatype) :: alternate
    character(3) :: words(4)
    integer :: sent(16)
    sent = [(i, i = 1, 16)]
    records = record(untouched, 0)
    numbers => records%number
    call MPI_Type_vector(4, 1, 2, MPI_INTEGER, alternate)
    call MPI_Type_commit(alternate)
    call MPI_Sendrecv(sent(::2), 1, alternate, right, 0, numbers, 4, MPI_INTEGER, left, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE)
    call check(all(records%number == [1, 5, 9, 13]) .and. all(nint(records%other) == 0), 'a vector within a section')
    words = merge(['one', 'two', 'six', 'ten'], '---', rank == 0)
    call MPI_Bcast(words(::2), 6, MPI_CHARACTER, 0, MPI_COMM_WORLD)
    call check(rank == 0 .or. all(words == ['one', '---', 'six', '---']), 'strings')
    call MPI_Bcast(sent(9:8:2), 0, MPI_INTEGER, 0, MPI_COMM_WORLD)
  end subroutine

  subroutine collectives(n)
    integer, intent(in) :: n
    integer, allocatable, asynchronous :: sent(:, :), got(:, :)
    type(MPI_Request) :: request
    integer :: r
    sent = reshape([(i + rank, i = 1, 2 * n * ranks)], [2, n * ranks])
    allocate (got(3, n * ranks), source=untouched)
    call MPI_Iallreduce(sent(2, :), got(1, :), n * ranks, MPI_INTEGER, MPI_MAX, MPI_COMM_WORLD, request)
    call MPI_Wait(request, MPI_STATUS_IGNORE)
    call check(all(got(1, :) == sent(2, :) - rank + ranks - 1), 'a reduction')
    call MPI_Allreduce(MPI_IN_PLACE, got(1, :), n * ranks, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD)
    call check(all(got(1, :) == ranks * (sent(2, :) - rank + ranks - 1)), 'a reduction in place')
    call MPI_Alltoall(sent(1, :), n, MPI_INTEGER, got(1, :), n, MPI_INTEGER, MPI_COMM_WORLD)
    call check(all(got(1, :) == [(sent(1, n * rank + 1:n * rank + n) - rank + r, r = 0, ranks - 1)]), 'an all-to-all')
    call MPI_Allgatherv(sent(1, :n), n, MPI_INTEGER, got(3, :), [(n, r = 1, ranks)], [(n * (ranks - r), r = 1, ranks)], &
                        MPI_INTEGER, MPI_COMM_WORLD)
    call check(all(got(3, :) == [(sent(1, :n) - rank + ranks - r, r = 1, ranks)]), 'displacements')
    call check(all(got(2, :) == untouched), 'what lies between')
  end subroutine

  subroutine windows_and_files()
    integer, asynchronous :: exposed(3), local(6)
    type(MPI_Win) :: window
    type(MPI_File) :: file
    exposed = 10
    local = [(i, i = 1, 6)]
    call MPI_Win_create(exposed, 12_MPI_ADDRESS_KIND, 4, MPI_INFO_NULL, MPI_COMM_WORLD, window)
    call MPI_Win_fence(0, window)
    call MPI_Accumulate(local(::2), 3, MPI_INTEGER, right, 0_MPI_ADDRESS_KIND, 3, MPI_INTEGER, MPI_SUM, window)
    call MPI_Win_fence(0, window)
    call MPI_Get(local(2::2), 3, MPI_INTEGER, left, 0_MPI_ADDRESS_KIND, 3, MPI_INTEGER, window)
    call MPI_Win_fence(0, window)
    call MPI_Win_free(window)
    call check(all(local == [1, 11, 3, 13, 5, 15]), 'one-sided calls')

    call MPI_File_open(MPI_COMM_WORLD, 'rows', MPI_MODE_CREATE + MPI_MODE_RDWR, MPI_INFO_NULL, file)
    call MPI_File_write_at_all(file, 12_MPI_OFFSET_KIND * rank, local(2::2), 3, MPI_INTEGER, MPI_STATUS_IGNORE)
    call MPI_File_read_at(file, 12_MPI_OFFSET_KIND * rank, local(5:1:-2), 3, MPI_INTEGER, MPI_STATUS_IGNORE)
    call MPI_File_close(file)
    call check(all(local == [15, 11, 13, 13, 11, 15]), 'a file')
  end subroutine

  subroutine refusals()
    integer :: numbers(8), ierror, class
    type(MPI_Win) :: window
    call MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN)
    call MPI_Bcast(numbers(::2), 5, MPI_INTEGER, 0, MPI_COMM_SELF, ierror)
    call MPI_Error_class(ierror, class)
    call check(class == MPI_ERR_COUNT, 'more than a section holds')
    call MPI_Win_create(numbers(::2), 16_MPI_ADDRESS_KIND, 4, MPI_INFO_NULL, MPI_COMM_SELF, window, ierror)
    call MPI_Error_class(ierror, class)
    call check(class == MPI_ERR_BUFFER, 'a window on a section')
  end subroutine

  subroutine recent()
    integer(MPI_COUNT_KIND), parameter :: many = 2_MPI_COUNT_KIND**33
    integer(MPI_COUNT_KIND) :: bytes
    type(MPI_Datatype) :: large
    type(MPI_Status) :: status
    type(MPI_Info) :: info
    type(c_ptr) :: detached
    class(*), allocatable :: anything
    integer :: pairs(2, ranks), array(MPI_STATUS_SIZE), length
    character(8) :: text
    logical :: flag
    call MPI_Type_contiguous(many, MPI_INTEGER, large)
    call MPI_Type_size(large, bytes)
    call check(bytes == 4 * many, 'a large count')
    call MPI_Allgatherv(rank, 1_MPI_COUNT_KIND, MPI_INTEGER, pairs(2, :), [(1_MPI_COUNT_KIND, i = 1, ranks)], &
                        [(int(i, MPI_ADDRESS_KIND), i = 0, ranks - 1)], MPI_INTEGER, MPI_COMM_WORLD)
    call check(all(pairs(2, :) == [(i, i = 0, ranks - 1)]), 'arrays of large counts')

    call MPI_Buffer_attach(MPI_BUFFER_AUTOMATIC, 0)
    call MPI_Bsend(rank, 1, MPI_INTEGER, right, 6, MPI_COMM_WORLD)
    call MPI_Recv(length, 1, MPI_INTEGER, left, 6, MPI_COMM_WORLD, status)
    call MPI_Buffer_detach(detached, length)
    call MPI_Status_f082f(status, array)
    call check(array(MPI_TAG) == 6, 'a status as an array')

    call MPI_Info_create(info)
    call MPI_Info_set(info, 'key', 'value')
    text = 'nothing'
    length = 0
    call MPI_Info_get_string(info, 'key', length, text, flag)
    call check(length == 5 .and. text == 'nothing', 'only the length of a string')
    length = 4
    call MPI_Info_get_string(info, 'key', length, text, flag)
    call check(length == 5 .and. text == 'valu', 'a string that is cut')
    allocate (anything, source=info)
    call check(same_type_as(anything, anything) .and. storage_size(anything) == 32, 'a handle of any class')
  end subroutine
end program
