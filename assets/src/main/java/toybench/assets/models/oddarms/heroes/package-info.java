/** The models of the ten heroes. */
package toybench.assets.models.oddarms.heroes;
