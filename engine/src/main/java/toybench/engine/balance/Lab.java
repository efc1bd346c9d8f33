package toybench.engine.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.run.Replay;

/**
 * Lets bots play many runs on several threads. No result depends on how many.
 *
 * <p>Each job blocks its caller until it is done, so a window calls from a thread of its own, and
 * reads {@link #progress} as it draws. A job throws {@link CancellationException} once the lab is
 * cancelled, and {@link BadInputException} for what the game does not have.
 */
public final class Lab {
  public static final int MAX_THREADS = 256;

  private final Crew crew;
  private final AtomicInteger done = new AtomicInteger();
  private volatile int total;

  /** A lab that uses every core. */
  public Lab() {
    this(cores());
  }

  public Lab(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new BadInputException("threads: found " + threads + "; allowed: 1 to " + MAX_THREADS);
    }
    crew = new Crew(threads);
  }

  public static int cores() {
    return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
  }

  /** Of the present job, or of the last. Any thread may ask. */
  public Progress progress() {
    int tasks = total;
    return new Progress(Math.min(done.get(), tasks), tasks);
  }

  /** Stops the present job, within a run or a search too, and every later one. Does not wait. */
  public void cancel() {
    crew.cancel();
  }

  public Sample play(Series series) {
    return playAll(List.of(series)).getFirst();
  }

  /** Plays a series as it is, and again on changed content. */
  public Comparison compare(Series base, Content changed) {
    List<Sample> sides = playAll(List.of(base, base.on(changed)));
    List<Comparison.Pair> pairs = Comparison.pair(sides.getFirst(), sides.getLast());
    PairedTest test = new PairedTest(SignFlips.USUAL_DRAWS);
    return new Comparison(
        sides.getFirst(), sides.getLast(), crew.each(1, _ -> test.differences(pairs)).getFirst());
  }

  /** Plays a series with each pair of values of two different axes. */
  public HeatMap heatMap(Series series, Axis rows, Axis columns) {
    if (rows.name().equals(columns.name())) {
      throw new BadInputException(
          "a heat map needs two different choices; both are " + rows.name());
    }
    List<Series> cells = new ArrayList<>();
    for (String row : rows.values()) {
      for (String column : columns.values()) {
        cells.add(series.from(columns.choose(rows.choose(series.first(), row), column)));
      }
    }
    return new HeatMap(rows, columns, playAll(cells));
  }

  /** Plays a series at each value of one tunable that the game accepts. */
  public Sweep sweep(Series series, String key, List<Double> values) {
    // A key that is unknown is a mistake, where a refused value is a result.
    series.content().tunable(key);
    List<Double> accepted = new ArrayList<>();
    List<Series> tuned = new ArrayList<>();
    List<Sweep.Refusal> refusals = new ArrayList<>();
    for (double value : values.stream().sorted().distinct().toList()) {
      try {
        tuned.add(series.tuned(key, value));
        accepted.add(value);
      } catch (BadInputException refused) {
        refusals.add(new Sweep.Refusal(value, String.valueOf(refused.getMessage())));
      }
    }
    List<Sample> samples = playAll(tuned);
    List<Sweep.Point> points =
        IntStream.range(0, samples.size())
            .mapToObj(index -> new Sweep.Point(accepted.get(index), samples.get(index)))
            .toList();
    return new Sweep(key, points, List.copyOf(refusals));
  }

  /**
   * Finds which levels no longer prove. The series gives the base, the options and the seed.
   *
   * @param builtIn what the proofs' replays are told apart from
   * @param ticks what one search may play, such as {@link ProofCheck#DEFAULT_TICKS}
   */
  public ProofCheck prove(
      Series base, Content changed, Content builtIn, List<String> levels, long ticks) {
    LevelSearch<?> search =
        new LevelSearch<>(base.game(), builtIn, base.content(), changed, base.first(), ticks);
    List<String> provable = search.provable(levels);
    return new ProofCheck(
        ticks, counted(provable.size(), index -> search.check(provable.get(index))));
  }

  /**
   * Plays one run of a series again, and records it. No run is kept, as each comes out the same.
   */
  public Replay replay(Series series, long seed, Content builtIn) {
    return counted(1, _ -> BotRun.play(series, series.first().withSeed(seed)).replay(builtIn))
        .getFirst();
  }

  /** Plays several series of one length. They take turns seed by seed, so that progress is even. */
  public List<Sample> playAll(List<Series> all) {
    int count = all.size();
    int runs = all.isEmpty() ? 0 : all.getFirst().runs();
    if (all.stream().anyMatch(series -> series.runs() != runs)) {
      throw new IllegalArgumentException("the series differ in length");
    }
    List<RunResult> results =
        counted(
            Math.multiplyExact(count, runs),
            task -> {
              Series series = all.get(task % count);
              return BotRun.play(series, series.setup(task / count)).result();
            });
    List<Sample> samples = new ArrayList<>();
    for (Series series : all) {
      int place = samples.size();
      samples.add(
          new Sample(
              series,
              IntStream.range(0, runs).mapToObj(run -> results.get(run * count + place)).toList()));
    }
    return List.copyOf(samples);
  }

  private <T> List<T> counted(int tasks, IntFunction<T> task) {
    done.set(0);
    total = tasks;
    return crew.each(
        tasks,
        index -> {
          T result = task.apply(index);
          done.incrementAndGet();
          return result;
        });
  }
}
