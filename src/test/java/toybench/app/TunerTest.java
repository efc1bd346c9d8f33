package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.Stat;

class TunerTest extends WindowTest {
  @Override
  Dimension2D size() {
    return new Dimension2D(1100, 700);
  }

  private int rowsAtFirst;

  @BeforeEach
  void openTunerInMidRound() {
    openGame();
    startRound();
    run(1);
    tap(KeyCode.F1);
    rowsAtFirst = lookup(".value-row").queryAll().size();
    run(0.5);
  }

  @Test
  void aTesterChangesTheStompCooldownInMidRoundWithoutMovingOrPausing() {
    tap(KeyCode.R);
    click("#tuner-search");
    for (String letter : "S,T,O,M,P,SPACE,C,O,O,L,D".split(",")) {
      hold(0.05, KeyCode.valueOf(letter));
    }
    assertThat(this.<TextField>find("#tuner-search").getText()).isEqualTo("stomp coold");
    assertThat(round().monster().z()).isEqualTo(10.4);
    assertThat(round().secondsPlayed()).isGreaterThan(1.5);
    assertThat(shows("#value-round-seconds")).isFalse();

    tap(KeyCode.ENTER);
    assertThat(find("#tuner-search").isFocused()).as("Enter gives the keys back").isFalse();

    enter("#value-stomp-cooldown", "0,5");
    tap(KeyCode.R);
    assertThat(round().stats()).contains(new Stat("stomps", 2));
    assertThat(text("#run-badge")).startsWith("Tuned");
    click("#reset-stomp-cooldown");
    assertThat(round().tuning().stomp().cooldown()).isEqualTo(7);
    finishRound();
    assertThat(session().best()).as("a run that was ever tuned sets no best").isZero();
    assertThat(Cli.run(folder, "replay", home().lastRun("monster-block"), "--verify").exit())
        .isZero();
  }

  @Test
  void tenSecondsInTheTunerGiveATenSecondRoundAndKeepingSavesItToThePack() {
    enter("#value-round-seconds", "10");
    finishRound();
    assertThat(round().secondsPlayed()).isEqualTo(10);
    click("#tuner-close");
    assertThat(text(".change .strong")).isEqualTo("45 → 10");
    assertThat(this.<Node>find("#tuner").isDisabled()).as("so that the list stays true").isTrue();
    click("#changes-keep");
    assertThat(
            Cli.run(home().folder(), "sim", "monster-block", "--json")
                .line()
                .get("seconds")
                .asInt())
        .isEqualTo(10);
  }

  @Test
  void aBadValueIsExplainedAndLeavingAsksAndCanRevert() {
    enter("#value-round-seconds", "9000");
    assertThat(from(this.<Node>find("#tuner")).lookup(".refusal").queryAllAs(Label.class))
        .extracting(Label::getText)
        .contains("“9000” is not a number from 1 to 600.");
    click("#slider-round-seconds");
    assertThat(round().tuning().round().seconds()).isBetween(100.0, 200.0);
    interact(() -> shell.beforeClosing(() -> shown.add(URI.create("closed"))));
    assertThat(shown).isEmpty();
    click("#changes-revert");
    assertThat(shown).hasSize(1);
    assertThat(round().tuning().round().seconds()).isEqualTo(45);
    assertThat(home().pack()).doesNotExist();
  }

  @Test
  void aPresetBringsItsValuesBack() {
    enter("#value-round-seconds", "20");
    click("#tuner-tab-presets");
    enter("#preset-name", "short");
    click("#preset-shipped");
    assertThat(round().tuning().round().seconds()).isEqualTo(45);
    click("#preset-apply");
    assertThat(round().tuning().round().seconds()).isEqualTo(20);
    assertThat(home().presets("monster-block"))
        .content()
        .contains("\"short\"", "\"round.seconds\": 20");
  }

  @Test
  void itFillsGraduallyPausesStepsShowsFiguresAndLetsABotPlay() {
    int numbers = session().playback().run().content().tunables().size();
    assertThat(rowsAtFirst).isBetween(8, numbers / 2);
    assertThat(lookup(".value-row").queryAll()).hasSize(numbers);
    assertThat(lookup(".figure-chart > .tile").queryAll()).hasSize(7);
    click("#tuner-freeze");
    int tick = session().playback().run().tick();
    run(1);
    click("#tuner-step");
    run(1);
    assertThat(session().playback().run().tick()).isEqualTo(tick + 1);
    assertThat(lookup(".figure-value").queryAllAs(Label.class))
        .hasSize(7)
        .extracting(Label::getText)
        .contains("30");
    for (int sample = 0; sample < 6; sample++) {
      run(0.26);
      assertThat(lookup(".figure-chart > .tile Path").queryAllAs(Path.class))
          .as("a level curve stays in sight")
          .hasSize(7)
          .allMatch(curve -> Double.isFinite(((MoveTo) curve.getElements().getFirst()).getY()));
    }
    click("#tuner-freeze");
    click("#tuner-pilot-expert");
    run(5);
    assertThat(round().score()).isPositive();
    assertThat(text("#run-badge")).startsWith("Assisted");
  }

  @Test
  void aFileChangedInThePackReloadsInTheRunningRoundAndATypoIsOnlyReported() {
    writePack("\"round\": {\"seconds\": 10}");
    await("the reload", () -> round().tuning().round().seconds() == 10);
    assertThat(this.<TextField>find("#value-round-seconds").getText()).isEqualTo("10");
    writePack("\"round\": {\"secnods\": 20}");
    await(
        "the notice",
        () -> notices().stream().anyMatch(text -> text.contains("did you mean \"seconds\"")));
    finishRound();
    assertThat(round().secondsPlayed()).isEqualTo(10);
  }

  private void enter(String field, String text) {
    click(field);
    write(text);
    tap(KeyCode.ENTER);
  }
}
