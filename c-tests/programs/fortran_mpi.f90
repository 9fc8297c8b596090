! The module mpi: callbacks, strings and their arrays, logicals, weights and pointers.
! run: 2
module callbacks
  use mpi
  implicit none
  integer(MPI_ADDRESS_KIND), parameter :: wide = 2_MPI_ADDRESS_KIND**40
  integer(MPI_ADDRESS_KIND) :: seen = 0
contains
  subroutine add_state(comm, key, state, old, new, flag, ierror)
    integer :: comm, key, ierror
    integer(MPI_ADDRESS_KIND) :: state, old, new
    logical :: flag
    new = old + state
    flag = comm == MPI_COMM_WORLD .and. key /= MPI_KEYVAL_INVALID
    ierror = MPI_SUCCESS
  end subroutine

  subroutine note_value(comm, key, value, state, ierror)
    integer :: comm, key, ierror
    integer(MPI_ADDRESS_KIND) :: value, state
    if (comm /= MPI_COMM_NULL .and. key /= MPI_KEYVAL_INVALID) seen = value - 2 * state
    ierror = MPI_SUCCESS
  end subroutine

  subroutine note_error(comm, code)
    integer :: comm, code, class, ierror
    call MPI_Error_class(code, class, ierror)
    if (comm == MPI_COMM_WORLD) seen = class
  end subroutine

  subroutine append_digit(left, right, count, datatype)
    integer :: count, datatype, left(count), right(count)
    if (datatype == MPI_INTEGER) right = 10 * left + right
  end subroutine

  subroutine query(state, status, ierror)
    integer(MPI_ADDRESS_KIND) :: state
    integer :: status(MPI_STATUS_SIZE), ierror
    status(MPI_TAG) = int(state - wide)
    call MPI_Status_set_cancelled(status, .true., ierror)
  end subroutine

  subroutine note_state(state, ierror)
    integer(MPI_ADDRESS_KIND) :: state
    integer :: ierror
    state = seen + state
    ierror = MPI_SUCCESS
  end subroutine

  subroutine cancel(state, complete, ierror)
    integer(MPI_ADDRESS_KIND) :: state
    logical :: complete
    integer :: ierror
    if (.not. complete) seen = state
    ierror = MPI_SUCCESS
  end subroutine

  subroutine negate(user, datatype, count, file, position, state, ierror)
    integer :: user(*), datatype, count, file(count), ierror
    integer(MPI_OFFSET_KIND) :: position
    integer(MPI_ADDRESS_KIND) :: state
    file = -user(position + 1:position + count)
    ierror = merge(MPI_SUCCESS, MPI_ERR_ARG, datatype == MPI_INTEGER .and. state == wide)
  end subroutine

  subroutine file_extent(datatype, extent, state, ierror)
    integer :: datatype, ierror
    integer(MPI_ADDRESS_KIND) :: extent, state
    extent = 4
    ierror = merge(MPI_SUCCESS, MPI_ERR_ARG, datatype == MPI_INTEGER .and. state == wide)
  end subroutine
end module

program older_module
  use, intrinsic :: iso_c_binding
  use callbacks
  use checks
  implicit none
  integer :: parent, ierror

  call start()
  call MPI_Comm_get_parent(parent, ierror)
  if (parent /= MPI_COMM_NULL) call be_spawned()
  call attributes()
  call other_callbacks()
  call representation()
  call strings()
  call topologies()
  call memory()
  call spawning()
  call finish()
contains
  subroutine attributes()
    integer :: key, copy
    integer(MPI_ADDRESS_KIND) :: value
    logical :: flag
    call MPI_Comm_create_keyval(add_state, note_value, key, wide, ierror)
    call MPI_Comm_set_attr(MPI_COMM_WORLD, key, wide + 3, ierror)
    call MPI_Comm_dup(MPI_COMM_WORLD, copy, ierror)
    call MPI_Comm_get_attr(copy, key, value, flag, ierror)
    call check(flag .and. value == 2 * wide + 3, 'a copied attribute')
    call MPI_Comm_free(copy, ierror)
    call check(seen == 3, 'a deleted attribute')
    call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, value, flag, ierror)
    call check(flag .and. value == huge(0), 'MPI_TAG_UB')
  end subroutine

  subroutine other_callbacks()
    integer :: handler, op, digits, request, status(MPI_STATUS_SIZE)
    integer(MPI_ADDRESS_KIND), volatile :: state
    logical :: flag
    call MPI_Comm_create_errhandler(note_error, handler, ierror)
    call MPI_Comm_set_errhandler(MPI_COMM_WORLD, handler, ierror)
    call MPI_Send(rank, 1, MPI_INTEGER, ranks, 0, MPI_COMM_WORLD, ierror)
    call check(seen == MPI_ERR_RANK .and. ierror /= MPI_SUCCESS, 'an error handler')
    call MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_ARE_FATAL, ierror)

    call MPI_Op_create(append_digit, .false., op, ierror)
    call MPI_Allreduce(rank + 1, digits, 1, MPI_INTEGER, op, MPI_COMM_WORLD, ierror)
    call check(digits == 12, 'an operation')

    state = wide + 4
    call MPI_Grequest_start(query, note_state, cancel, state, request, ierror)
    call MPI_Cancel(request, ierror)
    call MPI_Grequest_complete(request, ierror)
    call MPI_Wait(request, status, ierror)
    call MPI_Test_cancelled(status, flag, ierror)
    call check(flag .and. status(MPI_TAG) == 4 .and. state == 2 * (wide + 4), 'a generalized request')
  end subroutine

  subroutine representation()
    integer(MPI_OFFSET_KIND), parameter :: zero = 0
    integer :: file, numbers(2)
    character(MPI_MAX_DATAREP_STRING) :: name
    integer(MPI_OFFSET_KIND) :: disp
    logical :: exists
    if (rank /= 0) return
    call MPI_Register_datarep('negated ', MPI_CONVERSION_FN_NULL, negate, file_extent, wide, ierror)
    call MPI_File_open(MPI_COMM_SELF, 'numbers   ', MPI_MODE_CREATE + MPI_MODE_RDWR, MPI_INFO_NULL, file, ierror)
    call MPI_File_set_view(file, zero, MPI_INTEGER, MPI_INTEGER, 'negated', MPI_INFO_NULL, ierror)
    call MPI_File_write_at(file, zero, [1, 2], 2, MPI_INTEGER, MPI_STATUS_IGNORE, ierror)
    call MPI_File_read_at(file, zero, numbers, 2, MPI_INTEGER, MPI_STATUS_IGNORE, ierror)
    call check(all(numbers == [-1, -2]), 'a conversion in one direction')
    call MPI_File_get_view(file, disp, numbers(1), numbers(2), name, ierror)
    call MPI_File_close(file, ierror)
    inquire (file='numbers', exist=exists)
    call check(exists .and. name == 'negated' .and. file == MPI_FILE_NULL, 'a file')
  end subroutine

  subroutine strings()
    integer :: info, length
    character(8) :: text
    logical :: flag
    call MPI_Info_create(info, ierror)
    call MPI_Info_set(info, '  key ', '  a value  ', ierror)
    call MPI_Info_get_nthkey(info, 0, text, ierror)
    call check(text == 'key', 'a key')
    call MPI_Info_get_valuelen(info, 'key', length, flag, ierror)
    call check(flag .and. length == 7, 'the length of a value')
    call MPI_Info_get(info, 'key', 3, text, flag, ierror)
    call check(text == 'a v', 'a value that is cut')
    call MPI_Info_get(info, 'other', 8, text, flag, ierror)
    call check(.not. flag .and. text == 'a v', 'a missing key')
    call MPI_Info_free(info, ierror)
  end subroutine

  subroutine topologies()
    integer :: comm, dims(2), coords(2), sources, destinations
    logical :: periods(2), weighted
    call MPI_Cart_create(MPI_COMM_WORLD, 2, [ranks, 1], [.false., .true.], .false., comm, ierror)
    call MPI_Cart_get(comm, 2, dims, periods, coords, ierror)
    call check(all(periods .eqv. [.false., .true.]) .and. all(coords == [rank, 0]), 'an array of logicals')
    call MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 1, [left], MPI_UNWEIGHTED, 1, [right], MPI_UNWEIGHTED, &
                                        MPI_INFO_NULL, .false., comm, ierror)
    call MPI_Dist_graph_neighbors_count(comm, sources, destinations, weighted, ierror)
    call check(.not. weighted .and. sources == 1, 'MPI_UNWEIGHTED')
    call MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 0, dims, MPI_WEIGHTS_EMPTY, 0, dims, MPI_WEIGHTS_EMPTY, &
                                        MPI_INFO_NULL, .false., comm, ierror)
    call MPI_Dist_graph_neighbors_count(comm, sources, destinations, weighted, ierror)
    call check(weighted .and. sources == 0, 'MPI_WEIGHTS_EMPTY')
  end subroutine

  subroutine memory()
    type(c_ptr) :: pointer
    integer, pointer :: numbers(:)
    integer(MPI_ADDRESS_KIND) :: base, attribute
    integer :: window, bytes, space(200)
    complex(kind(0d0)) :: pairs(3)
    logical :: flag
    call MPI_Alloc_mem(16_MPI_ADDRESS_KIND, MPI_INFO_NULL, pointer, ierror)
    call c_f_pointer(pointer, numbers, [4])
    numbers = 1
    call MPI_F_sync_reg(numbers)
    call MPI_Free_mem(numbers, ierror)
    call MPI_Win_allocate(16_MPI_ADDRESS_KIND, 4, MPI_INFO_NULL, MPI_COMM_WORLD, base, window, ierror)
    call MPI_Win_get_attr(window, MPI_WIN_BASE, attribute, flag, ierror)
    call check(flag .and. attribute == base, 'MPI_WIN_BASE')
    call MPI_Win_get_attr(window, MPI_WIN_DISP_UNIT, attribute, flag, ierror)
    call check(flag .and. attribute == 4, 'MPI_WIN_DISP_UNIT')
    call MPI_Win_free(window, ierror)

    space = 1
    call MPI_Buffer_attach(space, 800, ierror)
    call MPI_Buffer_detach(space, bytes, ierror)
    call check(bytes == 800 .and. all(space == 1), 'a detached buffer is left alone')
    pairs = 0
    call MPI_Sizeof(pairs, bytes, ierror)
    call check(bytes == 16 .and. MPI_Aint_add(wide, wide) == 2 * wide, 'MPI_Sizeof and MPI_Aint_add')
  end subroutine

  ! Each child tells its arguments.
  subroutine be_spawned()
    character(20) :: words(3)
    integer :: i
    do i = 1, 3
      call get_command_argument(i, words(i))
    end do
    call MPI_Send(words, 60, MPI_CHARACTER, 0, 0, parent, ierror)
    call MPI_Comm_disconnect(parent, ierror)
    call MPI_Finalize(ierror)
    stop
  end subroutine

  subroutine expect_words(children, child, expected)
    integer, intent(in) :: children, child
    character(*), intent(in) :: expected(3)
    character(20) :: words(3)
    call MPI_Recv(words, 60, MPI_CHARACTER, child, 0, children, MPI_STATUS_IGNORE, ierror)
    call check(all(words == expected), 'the arguments of a child')
  end subroutine

  subroutine spawning()
    character(4096) :: commands(2)
    character(6) :: words(2, 3)
    integer :: children, codes(2)
    if (rank /= 0) return
    call get_command_argument(0, commands(1))
    commands(2) = commands(1)
    words(1, :) = [' one  ', 'a b   ', '      ']
    words(2, :) = ['two   ', '      ', 'unseen']
    codes = -1
    call MPI_Comm_spawn_multiple(2, commands, words, [1, 1], [MPI_INFO_NULL, MPI_INFO_NULL], 0, MPI_COMM_SELF, &
                                 children, codes, ierror)
    call check(all(codes == MPI_SUCCESS), 'the codes of a spawn')
    call expect_words(children, 0, ['one', 'a b', '   '])
    call expect_words(children, 1, ['two', '   ', '   '])
    call MPI_Comm_disconnect(children, ierror)
    call MPI_Comm_spawn(commands(1), MPI_ARGV_NULL, 1, MPI_INFO_NULL, 0, MPI_COMM_SELF, children, &
                        MPI_ERRCODES_IGNORE, ierror)
    call expect_words(children, 0, [' ', ' ', ' '])
    call MPI_Comm_disconnect(children, ierror)
  end subroutine
end program
