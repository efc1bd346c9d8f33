package toybench.games.oddarms;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import toybench.engine.content.Content;
import toybench.engine.content.ContentSpec;
import toybench.engine.document.DocumentType;
import toybench.engine.sim.BenchScene;
import toybench.engine.sim.Benchmarks;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Dice;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;
import toybench.engine.sim.RunSetup;
import toybench.engine.tables.TableFormat;
import toybench.games.oddarms.bot.CasualBot;
import toybench.games.oddarms.bot.ExpertBot;
import toybench.games.oddarms.rules.Action;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.spec.ContentCheck;
import toybench.games.oddarms.rules.spec.EnemySpec;
import toybench.games.oddarms.rules.spec.HeroSpec;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.LoadoutSpec;
import toybench.games.oddarms.rules.spec.PropSpec;
import toybench.games.oddarms.rules.spec.Tuning;
import toybench.games.oddarms.rules.spec.UpgradeSpec;
import toybench.games.oddarms.rules.spec.WeaponSlot;
import toybench.games.oddarms.rules.spec.WeaponSpec;
import toybench.games.oddarms.saves.SavedLooks;

/** Pick a toy hero and two silly weapons, and survive the wind-up monsters. */
public final class OddArms implements Game<Fight> {
  private static final ContentSpec CONTENT =
      new ContentSpec(
          "odd-arms",
          "toybench/games/oddarms/content",
          List.of(
              Tuning.KIND,
              HeroSpec.KIND,
              WeaponSpec.KIND,
              EnemySpec.KIND,
              UpgradeSpec.KIND,
              LoadoutSpec.KIND,
              PropSpec.KIND),
          ContentCheck::flaws);

  @Override
  public ContentSpec content() {
    return CONTENT;
  }

  @Override
  public List<Action> buttons() {
    return List.of(Action.values());
  }

  @Override
  public List<String> levels(Content content) {
    return List.of("workbench");
  }

  @Override
  public List<GameOption> options(Content content) {
    return List.of(
        new GameOption(Loadout.HERO_OPTION, Loadout.heroes(content)),
        weaponOption(content, WeaponSlot.RETURNING),
        weaponOption(content, WeaponSlot.SHOOTER));
  }

  @Override
  public Fight start(Content content, RunSetup setup) {
    return new Fight(content, Loadout.of(setup), setup.seed());
  }

  @Override
  public Bot<Fight> bot(BotSkill skill, long seed) {
    return switch (skill) {
      case IDLE -> Bot.idle();
      case CASUAL -> new CasualBot(new Dice(seed)).lateBy(BotSkill.CASUAL_DELAY_SECONDS);
      case EXPERT -> new ExpertBot(new Dice(seed));
    };
  }

  @Override
  public Benchmarks benchmarks(Content content) {
    return new Benchmarks(
        lateWave(content), new Benchmarks.Scaling(crush(content, 180), crush(content, 1800)));
  }

  /** Just after the seventh wave, with a full arena and a full ring of orbiters. */
  private static BenchScene lateWave(Content content) {
    Map<String, Double> numbers = new TreeMap<>();
    // Tougher enemies pile up, and a tougher hero lives to see it.
    numbers.put("enemies.hpFactor", 6.0);
    Loadout.heroes(content).forEach(id -> numbers.put("heroes." + id + ".hp", 5000.0));
    // Whichever orbit weapon the bot picks.
    Loadout.weapons(content, WeaponSlot.ORBIT)
        .forEach(id -> numbers.put("weapons." + id + ".count", 7.0));
    double seventhWave = 7 * content.get(Tuning.KIND).wave().every();
    return new BenchScene(numbers, BotSkill.CASUAL, seventhWave + 1);
  }

  /** Every kind of enemy, packed round a hero who stands and fires. Nobody dies. */
  private static BenchScene crush(Content content, double enemies) {
    Map<String, Double> numbers = new TreeMap<>();
    numbers.put("spawn.atStart", enemies);
    numbers.put("enemies.max", enemies);
    numbers.put("enemies.hpFactor", 20.0);
    numbers.put("warning.damage", 0.0);
    numbers.put("run.seconds", 600.0);
    for (String id : content.all(EnemySpec.KIND).keySet()) {
      numbers.put("enemies." + id + ".hp", 100_000.0);
      numbers.put("enemies." + id + ".contact", 0.0);
      numbers.put("enemies." + id + ".after", 0.0);
    }
    // By then the slowest has walked in from the farthest corner.
    return new BenchScene(numbers, BotSkill.IDLE, 20);
  }

  private static GameOption weaponOption(Content content, WeaponSlot slot) {
    return new GameOption(slot.toString(), Loadout.weapons(content, slot));
  }

  @Override
  public List<DocumentType<?>> saves() {
    return List.of(SavedLooks.TYPE);
  }

  @Override
  public Optional<TableFormat> tables() {
    return Optional.of(new ArmouryTables());
  }
}
