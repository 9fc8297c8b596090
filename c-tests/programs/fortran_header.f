! mpif.h in fixed form: sentinels, indices, strings and old attributes.
! run: 3
      program header
      use checks
      implicit none
      include 'mpif.h'
      call start()
      call sentinels()
      call indices()
      call names()
      call attributes()
      call finish()
      contains

      subroutine sentinels()
      integer total, everyone(ranks), absolute, i, ierror
      integer, volatile :: place
      integer(MPI_ADDRESS_KIND) address(1)
      double precision half
      total = rank + 1
      ierror = -1
      call MPI_ALLREDUCE(MPI_IN_PLACE, total, 1, MPI_INTEGER, MPI_SUM,
     &                   MPI_COMM_WORLD, ierror)
      call check(total == ranks * (ranks + 1) / 2, 'a sum in place')
      call check(ierror == MPI_SUCCESS, 'ierror')
! The same procedure with another type, which gfortran only warns of.
      half = rank / 2d0
      call MPI_ALLREDUCE(MPI_IN_PLACE, half, 1, MPI_DOUBLE_PRECISION,
     &                   MPI_MAX, MPI_COMM_WORLD, ierror)
      call check(nint(2 * half) == ranks - 1, 'a maximum in place')
      everyone(rank + 1) = rank
      call MPI_ALLGATHER(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, everyone,
     &                   1, MPI_INTEGER, MPI_COMM_WORLD, ierror)
      call check(all(everyone == [(i, i = 0, ranks - 1)]), 'a gather')

      call MPI_GET_ADDRESS(MPI_BOTTOM, address, ierror)
      call check(address(1) == 0, 'the address of MPI_BOTTOM')
      call MPI_GET_ADDRESS(place, address, ierror)
      call MPI_TYPE_CREATE_HINDEXED(1, [1], address, MPI_INTEGER,
     &                              absolute, ierror)
      call MPI_TYPE_COMMIT(absolute, ierror)
      place = rank
      call MPI_SENDRECV_REPLACE(MPI_BOTTOM, 1, absolute, right, 5, left,
     &                     5, MPI_COMM_WORLD, MPI_STATUS_IGNORE, ierror)
      call check(place == left, 'a message at MPI_BOTTOM')
      call check(all(MPI_STATUS_IGNORE == 0), 'an ignored status')
      call MPI_TYPE_FREE(absolute, ierror)
      call check(absolute == MPI_DATATYPE_NULL, 'a freed handle')
      call check(MPI_WTICK() > 0 .and. MPI_WTICK() < 1, 'a function')
      end subroutine

      subroutine indices()
      integer requests(3), which, some(3), count, ierror
      integer status(MPI_STATUS_SIZE), statuses(MPI_STATUS_SIZE, 3)
      integer, volatile :: got(2)
      logical flag
      requests = MPI_REQUEST_NULL
      call MPI_WAITANY(3, requests, which, status, ierror)
      call check(which == MPI_UNDEFINED, 'no index from MPI_WAITANY')
      call MPI_TESTANY(3, requests, which, flag, status, ierror)
      call check(flag .and. which == MPI_UNDEFINED, 'nor MPI_TESTANY')
      call MPI_WAITSOME(3, requests, count, some, statuses, ierror)
      call check(count == MPI_UNDEFINED, 'no count from MPI_WAITSOME')

      call MPI_IRECV(got(1), 1, MPI_INTEGER, left, 1, MPI_COMM_WORLD,
     &               requests(1), ierror)
      call MPI_IRECV(got(2), 1, MPI_INTEGER, left, 3, MPI_COMM_WORLD,
     &               requests(3), ierror)
      call MPI_SEND(7, 1, MPI_INTEGER, right, 3, MPI_COMM_WORLD, ierror)
      call MPI_WAITSOME(3, requests, count, some, statuses, ierror)
      call check(count == 1 .and. some(1) == 3, 'the last index')
      call check(statuses(MPI_TAG, 1) == 3, 'its tag')
      call MPI_BARRIER(MPI_COMM_WORLD, ierror)
      call PMPI_SEND(8, 1, MPI_INTEGER, right, 1, MPI_COMM_WORLD,ierror)
      call MPI_WAITANY(3, requests, which, status, ierror)
      call check(which == 1 .and. all(got == [8, 7]), 'the first index')
      call MPI_GET_COUNT(status, MPI_INTEGER, count, ierror)
      call check(status(MPI_SOURCE) == left .and. count == 1, 'status')
      call MPI_WAITALL(3, requests, MPI_STATUSES_IGNORE, ierror)
      call check(all(MPI_STATUSES_IGNORE == 0), 'ignored statuses')
      end subroutine

      subroutine names()
      character(MPI_MAX_OBJECT_NAME) name
      character(4) short(2)
      integer length, ierror
      call MPI_COMM_SET_NAME(MPI_COMM_SELF, ' a name   ', ierror)
      name = repeat('x', len(name))
      call MPI_COMM_GET_NAME(MPI_COMM_SELF, name, length, ierror)
      call check(name == ' a name' .and. length == 7, 'a padded name')
      short = 'xxxx'
      call MPI_COMM_GET_NAME(MPI_COMM_SELF, short(1), length, ierror)
      call check(all(short == [' a n', 'xxxx']), 'a short variable')
      end subroutine

      subroutine attributes()
      integer key, copy, value(2), ierror
      logical flag
      call MPI_ATTR_GET(MPI_COMM_WORLD, MPI_TAG_UB, value, flag, ierror)
      call check(flag .and. value(1) == huge(0), 'MPI_TAG_UB')
      call MPI_KEYVAL_CREATE(MPI_DUP_FN, MPI_NULL_DELETE_FN, key, 0,
     &                       ierror)
      call MPI_ATTR_PUT(MPI_COMM_WORLD, key, -5, ierror)
      call MPI_COMM_DUP(MPI_COMM_WORLD, copy, ierror)
      value = 1
      call MPI_ATTR_GET(copy, key, value, flag, ierror)
      call check(flag .and. all(value == [-5, 1]), 'a default integer')
      call MPI_COMM_FREE(copy, ierror)
      end subroutine
      end program
