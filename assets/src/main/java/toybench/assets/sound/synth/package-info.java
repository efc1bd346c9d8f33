/**
 * The synthesiser: curves, oscillators, noise, filters and reverb, worked out a whole sound at a
 * time. It knows no notes, and the same source always gives the same samples.
 */
package toybench.assets.sound.synth;
