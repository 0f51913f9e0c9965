/* A library with a variable that has the name of a routine. */
void (*dgemm)(void);
