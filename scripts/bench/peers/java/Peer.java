/** The benchmark programs in Java. Usage: Peer NAME N */
public final class Peer {
    public static void main(String[] args) {
        new Thread(null, null, "peer", 1L << 30) {
            @Override
            public void run() {
                long answer = dispatch(args[0], Long.parseLong(args[1]));
                System.out.print("NUM ");
                System.out.println(answer);
            }
        }.start();
    }

    static long dispatch(String name, long n) {
        return switch (name) {
            case "ackermann" -> Ackermann.run(n);
            case "amicable" -> Amicable.run(n);
            case "anagrams" -> Anagrams.run(n);
            case "base64" -> Base64.run(n);
            case "binomial" -> Binomial.run(n);
            case "bintrees" -> BinTrees.run(n);
            case "braun" -> Braun.run(n);
            case "caesar" -> Caesar.run(n);
            case "calendar" -> Calendar.run(n);
            case "church" -> Church.run(n);
            case "circuits" -> Circuits.run(n);
            case "clausify" -> Clausify.run(n);
            case "collatz" -> Collatz.run(n);
            case "combinators" -> Combinators.run(n);
            case "concordance" -> Concordance.run(n);
            case "contracts" -> Contracts.run(n);
            case "coroutines" -> Coroutines.run(n);
            case "countdown" -> Countdown.run(n);
            case "cps" -> Cps.run(n);
            case "cryptarithm" -> Cryptarithm.run(n);
            case "deriv" -> Deriv.run(n);
            case "dice" -> Dice.run(n);
            case "dragon" -> Dragon.run(n);
            case "dynamic" -> Dynamic.run(n);
            case "fannkuch" -> Fannkuch.run(n);
            case "farey" -> Farey.run(n);
            case "fft" -> Fft.run(n);
            case "fib" -> Fib.run(n);
            case "flatten" -> Flatten.run(n);
            case "fringe" -> Fringe.run(n);
            case "gauss" -> Gauss.run(n);
            case "gosper" -> Gosper.run(n);
            case "graph" -> Graph.run(n);
            case "hamming" -> Hamming.run(n);
            case "hanoi" -> Hanoi.run(n);
            case "happy" -> Happy.run(n);
            case "hofstadter" -> Hofstadter.run(n);
            case "huffman" -> Huffman.run(n);
            case "inference" -> Inference.run(n);
            case "interpreter" -> Interpreter.run(n);
            case "josephus" -> Josephus.run(n);
            case "jugs" -> Jugs.run(n);
            case "kayles" -> Kayles.run(n);
            case "kdtree" -> KdTree.run(n);
            case "kmeans" -> KMeans.run(n);
            case "kmp" -> Kmp.run(n);
            case "knights" -> Knights.run(n);
            case "lambda" -> Lambda.run(n);
            case "ledger" -> Ledger.run(n);
            case "lenses" -> Lenses.run(n);
            case "life" -> Life.run(n);
            case "liveness" -> Liveness.run(n);
            case "looksay" -> LookSay.run(n);
            case "lzw" -> Lzw.run(n);
            case "machine" -> Machine.run(n);
            case "mandelbrot" -> Mandelbrot.run(n);
            case "matrices" -> Matrices.run(n);
            case "medians" -> Medians.run(n);
            case "minimax" -> Minimax.run(n);
            case "nbody" -> NBody.run(n);
            case "palindromes" -> Palindromes.run(n);
            case "parser" -> Parser.run(n);
            case "partitions" -> Partitions.run(n);
            case "patience" -> Patience.run(n);
            case "peano" -> Peano.run(n);
            case "pegs" -> Pegs.run(n);
            case "pell" -> Pell.run(n);
            case "pictures" -> Pictures.run(n);
            case "pidigits" -> PiDigits.run(n);
            case "pipeline" -> Pipeline.run(n);
            case "polynomials" -> Polynomials.run(n);
            case "pretty" -> Pretty.run(n);
            case "prim" -> Prim.run(n);
            case "primes" -> Primes.run(n);
            case "properties" -> Properties.run(n);
            case "quadrature" -> Quadrature.run(n);
            case "quadtrees" -> Quadtrees.run(n);
            case "queens" -> Queens.run(n);
            case "queries" -> Queries.run(n);
            case "quickhull" -> QuickHull.run(n);
            case "rbtree" -> RbTree.run(n);
            case "realtime" -> RealTime.run(n);
            case "regex" -> Derivatives.run(n);
            case "repetends" -> Repetends.run(n);
            case "repmin" -> RepMin.run(n);
            case "rewriting" -> Rewriting.run(n);
            case "roman" -> Roman.run(n);
            case "sat" -> Sat.run(n);
            case "segments" -> Segments.run(n);
            case "series" -> Series.run(n);
            case "simulation" -> Simulation.run(n);
            case "ski" -> Ski.run(n);
            case "skyline" -> Skyline.run(n);
            case "sorting" -> Sorting.run(n);
            case "spelling" -> Spelling.run(n);
            case "splay" -> Splay.run(n);
            case "state" -> StateMonad.run(n);
            case "statistics" -> Statistics.run(n);
            case "streams" -> Streams.run(n);
            case "sudoku" -> Sudoku.run(n);
            case "suffixes" -> Suffixes.run(n);
            case "tableaux" -> Tableaux.run(n);
            case "tautology" -> Tautology.run(n);
            case "taxicab" -> Taxicab.run(n);
            case "totients" -> Totients.run(n);
            case "transducers" -> Transducers.run(n);
            case "treaps" -> Treaps.run(n);
            case "trie" -> Trie.run(n);
            case "triples" -> Triples.run(n);
            case "turing" -> Turing.run(n);
            case "twothree" -> TwoThree.run(n);
            case "warshall" -> Warshall.run(n);
            case "wildcards" -> Wildcards.run(n);
            case "zipper" -> Zipper.run(n);
            default -> throw new IllegalArgumentException("unknown benchmark: " + name);
        };
    }
}
