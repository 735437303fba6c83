package tilejudge.language.c;

import java.util.List;

/** What differs between C and C++. */
enum Dialect {
  C("c", "C", "gcc", "gnu17", "gnu2x", "c17"),
  CPP("c++", "C++", "g++", "gnu++17", "gnu++20", "gnu++14", "gnu++11");

  /** What follows {@code -x}. */
  final String option;

  final String title;
  final String compiler;

  /**
   * The usual standard, a newer one, and ones that take fewer names, in the order that they are
   * tried.
   */
  @SuppressWarnings("ImmutableEnumChecker")
  final List<String> standards;

  Dialect(String option, String title, String compiler, String... standards) {
    this.option = option;
    this.title = title;
    this.compiler = compiler;
    this.standards = List.of(standards);
  }
}
