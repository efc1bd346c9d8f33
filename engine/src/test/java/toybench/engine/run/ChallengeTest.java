package toybench.engine.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.BadInputException;
import toybench.engine.sim.Games;
import toybench.engine.testing.CounterGame;

class ChallengeTest {
  private final CounterGame game = new CounterGame();
  private final Games games = new Games(List.of(game));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "toybench://counter?seed=-7&beat=120",
        "  TOYBENCH://Counter/?beat=120&seed=-7\r\n",
        "Try this: <toybench://counter?seed=-7&amp;beat=120>!",
        "(toybench://counter?seed=-7&beat=120).",
        "来：toybench://counter?seed=-7&beat=120。",
        "toybench:counter?utm_source=chat&seed=-7&beat=120#top"
      })
  void aLinkSurvivesWhatChatsAndBrowsersDoToIt(String text) {
    assertThat(Challenge.parse(text, games).link())
        .isEqualTo("toybench://counter?seed=-7&beat=120");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "https://example.org | not a challenge link",
        "toybench://cuonter?seed=1&beat=1 | did you mean \"counter\"",
        "toybench://counter | seed is missing",
        "toybench://counter?seed=1&be | beat is missing",
        "toybench://counter?seed=1&beat= | beat is \"\"",
        "toybench://counter?seed=1&beat=-5 | beat is \"-5\"",
        "toybench://counter?seed=1&beat=1,200 | beat is \"1,200\"",
        "toybench://counter?seed=1&seed=2&beat=1 | seed is given twice",
        "toybench://counter?seed=99999999999999999999&beat=1 | up to 15 digits"
      })
  void aDamagedLinkSaysHow(String text, String cause) {
    assertThatThrownBy(() -> Challenge.parse(text, games))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
