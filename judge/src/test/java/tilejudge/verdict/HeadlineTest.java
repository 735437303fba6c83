package tilejudge.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadlineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      a.c: In function 'main':~a.c:4:5: error: expected ';'~    4 x | a.c:4:5: error: expected ';'
      /usr/bin/ld: a.c: in function `main':~a.c:(.text+0x2c): undefined reference to `print' | a.c:(.text+0x2c): undefined reference to `print'
      In file included from b.h:1,~      from a.c:2:~c.h: At top level:~c.h:3:1: error: no type | c.h:3:1: error: no type
      a.cpp: In instantiation of 'void f(T) [with T = std::string]':~a.cpp:9:4:   required from here~a.cpp:3:9: error: no match | a.cpp:3:9: error: no match
      Main.java:3: error: ';' expected~    int a | Main.java:3: error: ';' expected
      The compiler itself crashed on this source.~a.c:1:1: error: x | The compiler itself crashed on this source.
      """)
  void itIsTheErrorAndNotWhereTheErrorIs(String message, String headline) {
    assertThat(Headline.of(message.replace('~', '\n'))).isEqualTo(headline);
  }
}
