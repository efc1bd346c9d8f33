package toybench.editors.lab.setup;

import java.util.List;
import java.util.Map;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import toybench.editors.tuner.Presets;
import toybench.engine.balance.Axis;
import toybench.engine.balance.Series;
import toybench.engine.content.Content;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.ui.game.GameFront;
import toybench.ui.text.Words;
import toybench.ui.widget.Notices;

/** One game in the lab, with its plan as the tester has it so far. */
public final class Experiment {
  private static final long FIRST_SEED = 1;

  private final GameFront<?> front;
  private final Words words;
  private final Names names;
  private final Content pack;
  private final List<Origin> origins;
  private final ReadOnlyObjectWrapper<Plan> plan = new ReadOnlyObjectWrapper<>();
  private RunSetup first;
  private BotSkill bot = BotSkill.CASUAL;
  private Origin base;
  private Origin start;
  private LiveContent changed;

  /**
   * Both settings start from some content as it is on disk, and what differs becomes B's changes.
   */
  public Experiment(
      GameFront<?> front, LiveContent content, Presets presets, Words words, Notices notices) {
    this.front = front;
    this.words = words;
    pack = content.onDisk();
    names = new Names(words, pack);
    Content builtIn = content.pack().builtIn();
    origins =
        Origin.all(
            builtIn,
            pack,
            presets,
            (preset, why) -> notices.warn(words.get("lab.origin.refused", preset, why)));
    boolean ownPack = pack.overrides(builtIn) || builtIn.overrides(pack);
    base = origins.get((ownPack ? Origin.Kind.PACK : Origin.Kind.SHIPPED).ordinal());
    start = base;
    first = RunSetup.choose(front.game(), pack, FIRST_SEED, null, Map.of());
    changed = changing(content.pack(), start, content.current().numbersChangedFrom(pack));
    publish();
  }

  public Game<?> game() {
    return front.game();
  }

  /** The lab's words, with the game's own. */
  public Words words() {
    return words;
  }

  public Names names() {
    return names;
  }

  public ReadOnlyObjectProperty<Plan> plan() {
    return plan.getReadOnlyProperty();
  }

  public Content builtIn() {
    return changed.pack().builtIn();
  }

  /** Setting B, whose edits are its changes. */
  public LiveContent changed() {
    return changed;
  }

  /** The game's options and its levels, with all that the pack adds. */
  public List<Axis> axes() {
    return Axis.of(game(), pack);
  }

  /** So many runs of the plan, on one of the two settings. */
  public Series series(Side side, int runs) {
    return new Series(
        game(), side == Side.A ? base.content() : changed.current(), bot, first, runs);
  }

  public void setFirst(RunSetup setup) {
    first = setup;
    publish();
  }

  List<Origin> origins() {
    return origins;
  }

  void setBot(BotSkill skill) {
    bot = skill;
    publish();
  }

  void setBase(Origin origin) {
    base = origin;
    publish();
  }

  /**
   * Lays B's changes over other numbers.
   *
   * @throws BadInputException if they do not suit those; nothing then changes
   */
  void setStart(Origin origin) {
    changed = changing(changed.pack(), origin, plan.get().changes());
    start = origin;
    publish();
  }

  private LiveContent changing(Pack home, Origin origin, Map<String, Double> changes) {
    LiveContent content = new LiveContent(home, origin.content(), Map.of());
    content.edit(changes);
    content.onChange(this::publish);
    return content;
  }

  private void publish() {
    plan.set(
        new Plan(
            first, bot, base, start, changed.current().numbersChangedFrom(changed.baseline())));
  }
}
