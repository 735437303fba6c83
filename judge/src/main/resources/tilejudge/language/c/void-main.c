/* Linked with --wrap=main to a C program whose main is void. Its exit code would otherwise be
 * whatever a register last held. */
void __real_main(int count, char **arguments, char **environment);

int __wrap_main(int count, char **arguments, char **environment) {
  __real_main(count, arguments, environment);
  return 0;
}
