/* A library with a variable that has the name of a routine. */
int dgemm = 5;

int add(int more) { return dgemm += more; }
