package toybench.engine.testing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.ContentSpec;
import toybench.engine.content.Flaw;
import toybench.engine.document.DocumentType;
import toybench.engine.json.AssetPath;
import toybench.engine.json.Range;
import toybench.engine.run.Run;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Dice;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Stat;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;

/** The smallest game: pushing the stick adds to a score, with a little luck. */
public final class CounterGame implements Game<CounterGame.State> {
  public static final ContentKind<Rules> RULES =
      new ContentKind<>("game.json", new DocumentType<>("test/counter", 1, Rules.class));
  public static final ContentKind<Hat> HATS =
      new ContentKind<>("hats/", new DocumentType<>("test/hat", 1, Hat.class));

  public enum Key {
    DOUBLE
  }

  public record Rules(Limits round, String motto) {}

  public record Limits(
      @Range(min = 1, max = 600, unit = "s", help = "Length") double seconds,
      @Range(min = 1, max = 9, help = "Points") int step) {}

  public record Hat(
      @Range(min = 0, max = 20, help = "Size") double size, @AssetPath String picture) {}

  private final boolean copiesCheaply;

  public CounterGame() {
    this(false);
  }

  public CounterGame(boolean copiesCheaply) {
    this.copiesCheaply = copiesCheaply;
  }

  @Override
  public ContentSpec content() {
    return new ContentSpec(
        "counter", "toybench/engine/testing/counter", List.of(RULES, HATS), CounterGame::flaws);
  }

  private static List<Flaw> flaws(Content content) {
    return content.all(HATS).entrySet().stream()
        .filter(hat -> hat.getValue().size() > content.get(RULES).round().seconds())
        .map(hat -> Flaw.fatal(HATS.file(hat.getKey()), "size", "the hat is too big"))
        .toList();
  }

  @Override
  public List<Key> buttons() {
    return List.of(Key.values());
  }

  @Override
  public List<String> levels(Content content) {
    return List.of("only");
  }

  @Override
  public List<GameOption> options(Content content) {
    return List.of(new GameOption("hat", List.copyOf(content.all(HATS).keySet())));
  }

  @Override
  public State start(Content content, RunSetup setup) {
    return new State(content.get(RULES), new Dice(setup.seed()), copiesCheaply);
  }

  @Override
  public Bot<State> bot(BotSkill skill, long seed) {
    Dice dice = new Dice(seed);
    return _ -> InputFrame.moving(dice.between(-1, 1), dice.between(-1, 1));
  }

  public Run<State> run(Content content) {
    return new Run<>(this, content, RunSetup.choose(this, content, 7, null, Map.of()));
  }

  public static final class State implements Simulation<State> {
    private final Dice dice;
    private final boolean copiesCheaply;
    private Rules rules;
    private int tick;
    private long score;

    State(Rules rules, Dice dice, boolean copiesCheaply) {
      this.copiesCheaply = copiesCheaply;
      this.rules = rules;
      this.dice = dice;
    }

    @Override
    public void step(InputFrame input) {
      tick++;
      if (input.move().x() > 0) {
        score += (rules.round().step() + dice.below(3)) * (input.held(Key.DOUBLE) ? 2L : 1L);
      }
    }

    @Override
    public void retune(Content content) {
      rules = content.get(RULES);
    }

    @Override
    public Outcome outcome() {
      return tick < Ticks.of(rules.round().seconds()) ? Outcome.RUNNING : Outcome.ENDED;
    }

    @Override
    public long score() {
      return score;
    }

    @Override
    public void hash(StateHash hash) {
      dice.hash(hash.add(score));
    }

    @Override
    public List<Stat> stats() {
      return List.of();
    }

    @Override
    public List<Stat> gauges() {
      return List.of();
    }

    @Override
    public int entityCount() {
      return 1;
    }

    @Override
    public Optional<Vec3> heroPlace() {
      return Optional.of(new Vec3((double) score, 0, 0));
    }

    @Override
    public Optional<State> cheapCopy() {
      State copy = new State(rules, dice.copy(), true);
      copy.tick = tick;
      copy.score = score;
      return copiesCheaply ? Optional.of(copy) : Optional.empty();
    }
  }
}
