// A rank closes its session and exits, while another still expects its message.
// run: 2
// needs: mpiexec
// says: deadlock: no rank can ever go on
// says: Rank 1 waits for rank 0, which has exited.
// says: in MPI_Recv, called by main (HERE)
#include "check.h"

int main(void) {
    MPI_Session session;
    MPI_Group group;
    MPI_Comm comm;
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &session);
    MPI_Group_from_session_pset(session, "mpi://WORLD", &group);
    MPI_Comm_create_from_group(group, "all", MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &comm);
    MPI_Comm_rank(comm, &rank);
    if (rank == 1) MPI_Recv(&size, 1, MPI_INT, 0, 0, comm, MPI_STATUS_IGNORE); // HERE
    return MPI_Session_finalize(&session);
}
