/* The one integer constant that is no `int`. */
#undef MPI_DISPLACEMENT_CURRENT
#define MPI_DISPLACEMENT_CURRENT ((MPI_Offset)-1)
