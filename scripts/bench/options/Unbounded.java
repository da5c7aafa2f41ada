import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;

/** Benchmark programs on BigInteger. Usage: Unbounded NAME N */
public final class Unbounded {
    static final BigInteger THREE = BigInteger.valueOf(3);
    static final BigInteger FOUR = BigInteger.valueOf(4);

    public static void main(String[] args) {
        BigInteger n = new BigInteger(args[1]);
        BigInteger answer = switch (args[0]) {
            case "collatz" -> collatz(n);
            case "euclid" -> euclid(n);
            case "factorial" -> factorial(n);
            case "spigot" -> spigot(n);
            case "tak" -> tak(THREE.multiply(n), TWO.multiply(n), n);
            default -> throw new IllegalArgumentException("unknown benchmark: " + args[0]);
        };
        System.out.print("NUM ");
        System.out.println(answer);
    }

    static BigInteger collatz(BigInteger n) {
        BigInteger best = ZERO;
        for (BigInteger start = ONE; start.compareTo(n) <= 0; start = start.add(ONE)) {
            BigInteger steps = ZERO;
            for (BigInteger x = start; !x.equals(ONE); steps = steps.add(ONE)) {
                x = x.testBit(0) ? THREE.multiply(x).add(ONE) : x.shiftRight(1);
            }
            best = best.max(steps);
        }
        return best;
    }

    static BigInteger gcd(BigInteger a, BigInteger b) {
        return b.signum() == 0 ? a : gcd(b, a.remainder(b));
    }

    static BigInteger euclid(BigInteger n) {
        BigInteger total = ZERO;
        for (BigInteger a = n; a.signum() != 0; a = a.subtract(ONE)) {
            for (BigInteger b = n; b.signum() != 0; b = b.subtract(ONE)) total = total.add(gcd(a, b));
        }
        return total;
    }

    static BigInteger factorial(BigInteger n) {
        BigInteger base = BigInteger.valueOf(1000000007), modulus = BigInteger.valueOf(1000003);
        BigInteger product = ONE, check = ZERO;
        for (BigInteger i = ONE; i.compareTo(n) <= 0; i = i.add(ONE)) product = product.multiply(i);
        for (; product.signum() > 0; product = product.divide(base)) {
            check = check.add(product.remainder(base)).remainder(modulus);
        }
        return check;
    }

    static BigInteger spigot(BigInteger count) {
        BigInteger total = ZERO, q = ONE, r = ZERO, t = ONE, k = ONE;
        while (count.signum() != 0) {
            BigInteger digit = THREE.multiply(q).add(r).divide(t);
            if (digit.equals(FOUR.multiply(q).add(r).divide(t))) {
                count = count.subtract(ONE);
                total = total.add(digit);
                q = TEN.multiply(q);
                r = TEN.multiply(r.subtract(digit.multiply(t)));
            } else {
                BigInteger odd = TWO.multiply(k).add(ONE);
                r = TWO.multiply(q).add(r).multiply(odd);
                q = q.multiply(k);
                t = t.multiply(odd);
                k = k.add(ONE);
            }
        }
        return total;
    }

    static BigInteger tak(BigInteger x, BigInteger y, BigInteger z) {
        if (y.compareTo(x) >= 0) return z;
        return tak(tak(x.subtract(ONE), y, z), tak(y.subtract(ONE), z, x), tak(z.subtract(ONE), x, y));
    }
}
