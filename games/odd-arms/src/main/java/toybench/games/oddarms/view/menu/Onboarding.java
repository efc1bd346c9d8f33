package toybench.games.oddarms.view.menu;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.RunSetup;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.WeaponSlot;
import toybench.games.oddarms.view.custom.MakeItYours;
import toybench.games.oddarms.view.world.Workbench;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Choices;
import toybench.ui.widget.Widgets;

/** The three steps to a fight: Character, Loadout and Ready. */
public final class Onboarding {
  private static final double DEGREES_A_PIXEL = 0.6;

  /** The steps, in order. */
  private enum Step {
    CHARACTER,
    LOADOUT,
    READY,
    /** A short cut from the first step to the last, which has no place in the bar. */
    NAMED
  }

  /** A usage event. */
  record LoadoutChosen(String hero, String returning, String shooter) {}

  /** What the steps show. */
  private record Subject(Content content, Fight fight) {}

  private final Menus menus;
  private final GameHost host;
  private final Workbench workbench;
  private final Runnable onChoice;
  private final ObjectProperty<Step> step = new SimpleObjectProperty<>(Step.CHARACTER);
  private final Shelf heroes;
  private final Shelf returning;
  private final Shelf shooters;
  private final LoadoutShelf loadouts;
  private final Briefing briefing;
  private final VBox body = Widgets.column("step-body");
  private final Button back;
  private final Button named;
  private final Button next;
  private final Button play;
  private final Button lastRun;
  private final Page page;
  private @Nullable Subject subject;

  /** The action is run whenever a hero or a weapon is chosen. */
  public Onboarding(Menus menus, Workbench workbench, Runnable onChoice) {
    this.menus = menus;
    this.workbench = workbench;
    this.onChoice = onChoice;
    host = menus.host();
    Words words = menus.words();
    heroes = shelf(Loadout.HERO_OPTION);
    returning = shelf(WeaponSlot.RETURNING.toString());
    shooters = shelf(WeaponSlot.SHOOTER.toString());
    loadouts = new LoadoutShelf(menus, this::choose);
    briefing = new Briefing(menus);
    named = Widgets.button("named-loadouts", words.text("step.named"), () -> step.set(Step.NAMED));
    back = Widgets.button("step-back", Icon.BACK, words.text("step.back"), () -> move(-1));
    next = forward("step-next", Icon.NEXT, words.following(this::nextText, step), () -> move(1));
    play = forward("play", Icon.PLAY, words.text("step.play"), this::play);
    lastRun =
        Widgets.iconButton("last-run", Icon.FILM, words.text("lastRun"), host.flow()::watchLastRun);
    Label heading =
        Widgets.paragraph(
            words.following(() -> words.get("heading." + Words.keyOf(step.get())), step),
            "display");
    heading.setId("step-heading");
    page =
        new Page(
            "title-screen",
            menus.header(Widgets.styled(lastRun, "extra")),
            Widgets.column("page-content", stepBar(), heading, body),
            Widgets.row("page-buttons", back, named, next, play),
            menus.yours().panel(this::targets),
            Credits.create(host));
    page.onDrag(pixels -> workbench.turn(pixels * DEGREES_A_PIXEL));
  }

  public Page page() {
    return page;
  }

  /** Takes a fight's content and loadout while the steps are out of sight. */
  public void remember(Content content, Fight fight) {
    subject = new Subject(content, fight);
  }

  /** Shows a fight's loadout as the chosen one. */
  public void show(Content content, Fight fight) {
    remember(content, fight);
    Loadout loadout = fight.loadout();
    heroes.show(Wares.heroes(content), loadout.hero());
    returning.show(Wares.weapons(content, WeaponSlot.RETURNING), loadout.returning());
    shooters.show(Wares.weapons(content, WeaponSlot.SHOOTER), loadout.shooter());
    loadouts.show(content, fight);
    briefing.show(fight);
    offerNamed();
    Widgets.show(lastRun, host.flow().hasLastRun());
  }

  /** Starts from the first step. */
  public void begin() {
    Subject shown = Objects.requireNonNull(subject);
    show(shown.content(), shown.fight());
    go(Step.CHARACTER);
  }

  /** Goes to the step before, if there is one, and says whether it did. */
  public boolean back() {
    if (step.get() == Step.CHARACTER) {
      return false;
    }
    move(-1);
    return true;
  }

  /** What an import can replace, the present step's own first. */
  public List<MakeItYours.Target> targets() {
    List<MakeItYours.Target> targets =
        new ArrayList<>(menus.targets(Objects.requireNonNull(subject).fight()));
    if (step.get() == Step.LOADOUT) {
      Collections.rotate(targets, -1);
    }
    return targets;
  }

  private Shelf shelf(String option) {
    return new Shelf(menus, option, id -> choose(option, id));
  }

  /** Choosing what is already chosen confirms it, so Enter alone leads through every step. */
  private void choose(String option, String id) {
    RunSetup setup = host.flow().setup();
    if (setup.option(option).equals(id)) {
      host.offerFocus(
          option.equals(WeaponSlot.RETURNING.toString()) ? shooters.chosenCard() : next);
    } else {
      host.flow().choose(setup.withOption(option, id));
      onChoice.run();
    }
  }

  private void choose(Loadout loadout) {
    RunSetup setup = host.flow().setup();
    if (Loadout.of(setup).equals(loadout)) {
      host.offerFocus(next);
    } else {
      host.flow().choose(loadout.in(setup));
      onChoice.run();
    }
  }

  private void offerNamed() {
    Widgets.show(named, step.get() == Step.CHARACTER && !loadouts.isEmpty());
  }

  private Region stepBar() {
    Choices<Step> bar = new Choices<>("step", step);
    for (Step each : List.of(Step.CHARACTER, Step.LOADOUT, Step.READY)) {
      bar.add(each, menus.words().text("step." + Words.keyOf(each)));
    }
    step.subscribe((_, now) -> go(now));
    return Widgets.styled(bar.node(), "step-bar");
  }

  private static Button forward(
      String id, Icon icon, ObservableValue<String> text, Runnable action) {
    Button button = Widgets.button(id, icon, text, action, "primary", "large");
    button.setContentDisplay(ContentDisplay.RIGHT);
    return Widgets.growing(button);
  }

  private String nextText() {
    return menus.words().get(step.get() == Step.CHARACTER ? "step.toLoadout" : "step.toReady");
  }

  private void move(int steps) {
    Step from = step.get() == Step.NAMED ? Step.LOADOUT : step.get();
    step.set(Step.values()[from.ordinal() + steps]);
  }

  private void go(Step to) {
    step.set(to);
    switch (to) {
      case CHARACTER -> body.getChildren().setAll(heroes.node());
      case LOADOUT -> body.getChildren().setAll(returning.node(), shooters.node());
      case READY -> body.getChildren().setAll(briefing.node());
      case NAMED -> body.getChildren().setAll(loadouts.node());
    }
    Widgets.show(back, to != Step.CHARACTER);
    offerNamed();
    Widgets.show(next, to != Step.READY);
    Widgets.show(play, to == Step.READY);
    workbench.setArmed(to != Step.CHARACTER);
    page.scrollToTop();
    // The cards join the scene, and so can take the focus, only once their scroller has its skin.
    page.applyCss();
    host.offerFocus(
        switch (to) {
          case CHARACTER -> heroes.chosenCard();
          case LOADOUT -> returning.chosenCard();
          case READY -> play;
          case NAMED -> loadouts.lead();
        });
  }

  private void play() {
    Loadout loadout = Loadout.of(host.flow().setup());
    host.note(new LoadoutChosen(loadout.hero(), loadout.returning(), loadout.shooter()));
    host.flow().play();
  }
}
