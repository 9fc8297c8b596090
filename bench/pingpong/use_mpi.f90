program pingpong
    use mpi
    implicit none
    include 'pingpong.inc'
end program
