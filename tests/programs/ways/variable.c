/* With LIBRARY, a library with a variable that has the name of a routine. Without, its caller. */
int add(int more);

#ifdef LIBRARY
int dgemm = 5;

int add(int more) { return dgemm += more; }
#else
int main(void) { return add(2) != 7; }
#endif
