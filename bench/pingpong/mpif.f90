program pingpong
    implicit none
    include 'mpif.h'
    include 'pingpong.inc'
end program
