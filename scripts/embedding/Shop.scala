import com.acme.Pricing
import com.acme.Pricing.{Item, Offer}
import scala.jdk.CollectionConverters.*

@main def shop(): Unit =
  val basket = List(Item.of("tea", 400), Item.of("teapot", 2600)).asJava
  val offer = Offer.percent(10)
  val words = offer match
    case percent: Offer.Percent => s"${percent.rate}% off"
    case _                      => "a voucher"
  println(s"${Pricing.total(List(offer).asJava, basket)} with $words")
  println(Pricing.cheapest(_.name.startsWith("tea"), basket).get)
