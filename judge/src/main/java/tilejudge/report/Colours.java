package tilejudge.report;

import tilejudge.terminal.Screen;
import tilejudge.verdict.Verdict;

/** Colours for a terminal that a person is watching; plain text anywhere else. */
record Colours(boolean enabled) {
  static Colours forResults() {
    return new Colours(Screen.showsColour());
  }

  String bold(String text) {
    return styled("1", text);
  }

  /** "WA". */
  String verdict(Verdict verdict) {
    return coloured(verdict, verdict.name());
  }

  /** "WA (wrong answer)". */
  String verdictAndMeaning(Verdict verdict) {
    return coloured(verdict, verdict + " (" + verdict.meaning() + ")");
  }

  private String coloured(Verdict verdict, String text) {
    return styled(
        switch (verdict) {
          case AC -> "32";
          case WA, RE, CE -> "31";
          case TLE, MLE, OLE -> "33";
          case RF, JE, NS, UD -> "35";
          case SKIP -> "2";
        },
        text);
  }

  private String styled(String code, String text) {
    return enabled ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
  }
}
