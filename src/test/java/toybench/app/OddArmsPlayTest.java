package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.ref.WeakReference;
import java.net.URI;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TouchPoint;
import javafx.scene.shape.Arc;
import org.junit.jupiter.api.Test;
import toybench.engine.document.UserFiles;
import toybench.engine.sim.Stat;
import toybench.games.oddarms.rules.Card;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Happening;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.ui.game.RunKind;
import toybench.ui.image.Offscreen;

class OddArmsPlayTest extends OddArmsWindowTest {

  @Test
  void onboardingShowsOneCategoryAStepAndTheLoadoutIsRemembered() {
    openOddArms();
    assertThat(shows("#returning-pizza")).isFalse();
    click("#hero-frog");
    assertThat(text("#hero-details .description")).isEqualTo("Small pond, big red gloves.");
    click("#step-next");
    assertThat(shows("#hero-frog")).isFalse();
    assertThat(shows("#returning-sardine") || shows("#shooter-sardine")).isFalse();
    click("#returning-pizza");
    click("#shooter-duck");
    click("#step-next");
    tap(KeyCode.ESCAPE);
    assertThat(shows("#shooter-duck")).as("Esc goes back by one step").isTrue();
    click("#step-next");
    assertThat(text("#step-heading")).isEqualTo("LET’S MAKE SOME TROUBLE.");
    startRound();
    run(0);
    assertThat(fight().loadout()).isEqualTo(new Loadout("frog", "pizza", "duck"));
    assertThat(text("#hud-hp")).isEqualTo("130");

    restartApp();
    openOddArms();
    assertThat(find("#hero-frog").getPseudoClassStates())
        .contains(PseudoClass.getPseudoClass("chosen"));
    assertThat(fight().loadout()).isEqualTo(new Loadout("frog", "pizza", "duck"));
  }

  @Test
  void theSwitchSpeaksJapaneseAndTheLinksOpenTheirPages() {
    openOddArms();
    click("#language");
    assertThat(text("#hero-cat")).isEqualTo("アストロ猫");
    click("#tripo-create");
    click("#credit-author");
    click("#credit-original");
    assertThat(shown)
        .map(URI::toString)
        .containsExactly(
            "https://studio.tripo3d.ai/",
            "https://x.com/lumina__team",
            "https://odd-arms.tripo.page/");
    click("#language");
    assertThat(text("#hero-cat")).isEqualTo("Astro Cat");
  }

  @Test
  void survivingWinsAndRunItBackStartsAfreshWithTheSameLoadout() {
    writeTuning("\"run\": {\"seconds\": 8}");
    openOddArms();
    click("#hero-snail");
    startFight();
    finishFight();
    assertThat(text("#verdict")).isEqualTo("Beautifully weird. You made it.");
    assertThat(text("#result-time")).isEqualTo("0:08");
    assertThat(text("#result-kills")).isEqualTo(String.valueOf(fight().kills())).isNotEqualTo("0");
    assertThat(text("#result-streak")).isEqualTo(String.valueOf(fight().streak().best()));
    assertThat(shows("#import-glb")).isTrue();

    click("#run-it-back");
    run(0);
    assertThat(text("#hud-time")).isEqualTo("0:08");
    assertThat(text("#hud-kills")).isEqualTo("0");
    assertThat(fight().hero().id()).isEqualTo("snail");
    assertThat(session().setup().seed()).as("other spawns").isEqualTo(2);
  }

  @Test
  void standingStillLosesAndChangeLoadoutLeadsBackToTheFirstStep() {
    openOddArms();
    startFight();
    finishFight();
    assertThat(text("#verdict")).isEqualTo("That was a glorious mess.");
    int kills = fight().kills();

    click("#change-loadout");
    assertThat(shows("#hero-robot")).isTrue();
    click("#step-READY");
    assertThat(text("#best")).isEqualTo("Best with this hero: " + kills + " kills");
    assertThat(Cli.run(folder, "replay", home().lastRun("odd-arms"), "--verify").exit()).isZero();
  }

  @Test
  void keysMoveAndDashAndPauseStopsTheClock() {
    openOddArms();
    startFight();
    hold(0.5, KeyCode.D, KeyCode.UP);
    assertThat(fight().hero().x()).isPositive().isEqualTo(-fight().hero().z());
    tap(KeyCode.SPACE);
    assertThat(fight().hero().dashing()).isTrue();

    tap(KeyCode.ESCAPE);
    String hash = session().playback().run().hash();
    run(1);
    assertThat(shows("#pause-dialog #import-glb")).isTrue();
    assertThat(session().playback().run().hash()).isEqualTo(hash);
    click("#resume");
    run(0.1);
    assertThat(session().playback().run().hash()).isNotEqualTo(hash);
  }

  @Test
  void aCardIsPickedByKeyOrClickAndTheNovaFiresOnQ() {
    writeTuning(
        "\"level\": {\"first\": 1, \"extra\": 0}, \"crystal\": {\"reach\": 70}, \"nova\": {\"energy\": 2}");
    openOddArms();
    startFight();
    runUntilCards();
    assertThat(text("#card-pick_3 .card-name")).isEqualTo("Plunger Patrol");
    tap(KeyCode.DIGIT3);
    assertThat(fight().arsenal().orbit().id()).isEqualTo("plunger");
    assertThat(text("#hud-orbit-level")).isEqualTo("LV 1");

    runUntilCards();
    Card second = fight().levels().offer().get(1);
    click("#card-pick_2");
    run(0);
    assertThat(fight().happenings()).contains(new Happening.CardPicked(second));

    assertThat(lookup("NOVA READY!").tryQuery()).isPresent();
    tap(KeyCode.Q);
    assertThat(fight().stats()).contains(new Stat("novas", 1));
  }

  @Test
  void threeFingersSteerDashAndPickACardTogether() {
    makeLevelsQuick();
    openOddArms();
    startFight();
    touch(find("#hud"), 9, TouchPoint.State.PRESSED, 0);
    runUntilCards();
    interact(() -> Offscreen.layOut(shell.scene()));
    assertThat(shows("#touch-nova")).isTrue();
    assertThat(placeOf("#hud-cards").getMinX()).isGreaterThan(placeOf("#touch-stick").getMaxX());
    assertThat(placeOf("#hud-cards").getMaxX()).isLessThan(placeOf("#touch-nova").getMinX());

    touch(find("#touch-stick"), 1, TouchPoint.State.PRESSED, -60);
    touch(find("#touch-dash"), 2, TouchPoint.State.PRESSED, 0);
    touch(find("#card-pick_1"), 3, TouchPoint.State.PRESSED, 0);
    run(0.1);
    assertThat(fight().hero().velocityZ()).isCloseTo(-6.8 * 3.7, within(0.01));
    assertThat(fight().arsenal().orbit().id()).isEqualTo("sardine");
    assertThat(this.<Arc>find("#touch-dash .touch-ring").getLength()).isBetween(-30.0, 0.0);

    touch(find("#touch-dash"), 2, TouchPoint.State.RELEASED, 0);
    run(0.5);
    assertThat(fight().hero().velocityZ()).isCloseTo(-6.8, within(0.01));
  }

  @Test
  void switchingSetsInMidRunChangesTheModelsAndNotTheState() {
    openOddArms();
    startFight();
    run(6);
    String hash = session().playback().run().hash();
    Fight before = fight();
    int detailed = trianglesOnStage();

    switchSet("#hud-set");
    assertThat(text("#hud-set .set-half:chosen")).isEqualTo("Simple");
    assertThat(trianglesOnStage()).isLessThan(detailed / 3);
    assertThat(fight()).isSameAs(before);
    assertThat(session().playback().run().hash()).isEqualTo(hash);

    tap(KeyCode.SPACE);
    assertThat(fight().hero().dashing()).as("the click has not taken the keys away").isTrue();
    assertThat(session().kind()).isEqualTo(RunKind.RANKED);
    tap(KeyCode.ESCAPE);
    switchSet("#pause-set");
    assertThat(trianglesOnStage()).isGreaterThan(detailed * 2 / 3);
  }

  @Test
  void whenOneFileOfTheOtherSetIsBrokenTheCurrentSetAndTheRunStay() {
    UserFiles.save(packFile("models/prop-lamp-simple.glb"), new byte[40]);
    openOddArms();
    startFight();
    run(6);
    String hash = session().playback().run().hash();
    int detailed = trianglesOnStage();

    switchSet("#hud-set");
    assertThat(notices())
        .anyMatch(notice -> notice.matches(".*so these stay.*prop-lamp-simple.glb.*"));
    assertThat(text("#hud-set .set-half:chosen")).isEqualTo("Detailed");
    assertThat(trianglesOnStage()).isEqualTo(detailed);
    assertThat(session().playback().run().hash()).isEqualTo(hash);
  }

  @Test
  void theTunerFoldsEachToysNumbersAndFindsThemBySearch() {
    openOddArms();
    startFight();
    tap(KeyCode.F1);
    run(0.75);
    assertThat(shows("#slider-run-seconds")).isTrue();
    assertThat(shows("#slider-heroes-cat-speed")).isFalse();
    interact(() -> this.<ToggleButton>find("#group-heroes-cat").fire());
    assertThat(shows("#slider-heroes-cat-speed")).isTrue();

    interact(() -> this.<TextField>find("#tuner-search").setText("toaster count"));
    interact(() -> this.<Slider>find("#slider-weapons-toaster-count").setValue(1));
    run(0.1);
    assertThat(fight().arsenal().shooter().stats().count())
        .as("the top of its range")
        .isEqualTo(12);
  }

  @Test
  void leavingFreesTheFightAndTheLoadersThread() {
    openOddArms();
    startFight();
    tap(KeyCode.ESCAPE);
    click("#home");
    WeakReference<Fight> state = new WeakReference<>(fight());
    click("#all-games");
    moveTo(".logo");
    await(
        "the fight to be collected",
        () -> {
          System.gc();
          return state.get() == null;
        });
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().equals("wardrobe"));
  }

  /** Waits for the switch, and draws a frame in which no time passes. */
  private void switchSet(String button) {
    click(button);
    await("the switch", () -> shell.scene().lookup(button + ":busy") == null);
    interact(() -> shell.frame(0));
  }

  private Bounds placeOf(String query) {
    Node node = find(query);
    return node.localToScene(node.getLayoutBounds());
  }
}
