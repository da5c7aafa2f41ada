object Amicable {
    sealed class Kind
    object Deficient : Kind()
    object Abundant : Kind()
    object Perfect : Kind()
    class Paired(val partner: Long) : Kind()

    fun aliquot(n: Long): Long {
        var rest = n
        var product = 1L
        var p = 2L
        while (p * p <= rest) {
            var powers = 1L
            while (rest % p == 0L) {
                rest /= p
                powers = powers * p + 1
            }
            product *= powers
            p += if (p == 2L) 1 else 2
        }
        if (rest > 1) product *= rest + 1
        return product - n
    }

    fun classify(n: Long): Kind {
        val s = aliquot(n)
        return when {
            s == n -> Perfect
            s < n -> Deficient
            aliquot(s) == n -> Paired(s)
            else -> Abundant
        }
    }

    fun run(n: Long): Long {
        var total = 0L
        for (k in 2..n) {
            when (val kind = classify(k)) {
                is Deficient -> {}
                is Abundant -> total += 1
                is Perfect -> total += k
                is Paired -> total += k + kind.partner
            }
        }
        return total
    }
}
