! Both languages in one process, where C calls MPI_Init. The other half is fortran/fortran_and_c.c.
! run: 2
program mixed
  use, intrinsic :: iso_c_binding
  use mpi
  use checks
  implicit none
  interface
    subroutine start_in_c() bind(c)
    end subroutine
    subroutine look_from_c(comm, wide_key, narrow_key, status, ignored, address) bind(c)
      import
      integer(c_int), value :: comm, wide_key, narrow_key
      integer(c_int) :: status(*), ignored(*)
      integer(c_intptr_t), value :: address
    end subroutine
  end interface
  integer(MPI_ADDRESS_KIND), parameter :: zero = 0
  integer(MPI_ADDRESS_KIND) :: value
  integer :: comm, copy, wide_key, narrow_key, total, status(MPI_STATUS_SIZE), ierror
  logical :: flag

  call start_in_c()
  call started()
  total = 1
  call MPI_Allreduce(MPI_IN_PLACE, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, ierror)
  call check(total == ranks, 'MPI_IN_PLACE after the MPI_Init of C')

  call MPI_Comm_dup(MPI_COMM_WORLD, comm, ierror)
  call MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, wide_key, zero, ierror)
  call MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, narrow_key, zero, ierror)
  call MPI_Comm_set_attr(comm, wide_key, 2_MPI_ADDRESS_KIND**40, ierror)
  call MPI_Attr_put(comm, narrow_key, -7, ierror)
  call MPI_Comm_get_attr(comm, narrow_key, value, flag, ierror)
  call check(flag .and. value == -7, 'a default integer, widened')
  call MPI_Sendrecv_replace(total, 1, MPI_INTEGER, right, 4, left, 4, comm, status, ierror)
  call look_from_c(comm, wide_key, narrow_key, status, MPI_STATUS_IGNORE, 4096_c_intptr_t)

  call MPI_Comm_dup(comm, copy, ierror)
  call MPI_Comm_get_attr(copy, wide_key, value, flag, ierror)
  call check(flag .and. value == 4096, 'an address that C has set')
  call MPI_Comm_get_attr(copy, narrow_key, value, flag, ierror)
  call check(.not. flag, 'an attribute that is not copied')
  call finish()
end program
