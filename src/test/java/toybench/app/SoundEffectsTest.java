package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.launcher.window.Shell;
import toybench.ui.game.GameFront;
import toybench.ui.sound.SoundId;
import toybench.ui.text.Words;

/** Games name their effects, and the assets module bakes them: only the whole app has both. */
class SoundEffectsTest {
  static List<GameFront<?>> games() {
    return Shell.installedGames();
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyEffectThatAGameNamesIsBaked(GameFront<?> front) {
    List<String> effects =
        Stream.of("Sounds", "SoundCues")
            .map(owner -> front.getClass().getPackageName() + "." + owner + "$Effect")
            .map(name -> Class.forName(front.getClass().getModule(), name))
            .filter(Objects::nonNull)
            .flatMap(type -> Stream.of(type.getEnumConstants()))
            .map(effect -> Words.keyOf((Enum<?>) effect).replace('_', '-'))
            .toList();

    assertThat(effects)
        .isNotEmpty()
        .allMatch(effect ->
            getClass().getResource("/" + new SoundId(front.game().id(), effect).resource())
                != null);
  }
}
