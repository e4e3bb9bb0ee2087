import type { LanguageCode } from '@shared/model/language/languages'

/** Long enough for a simple substitution, with no letter so rare that it is in doubt. */
export const SHORT =
  'The old keeper climbed the stairs every evening, lit the great lamp, and watched the ships go by until morning. ' +
  'When the weather was bad he would make a pot of coffee and write a long letter to his daughter, who lived far away in the city.'

/** Long enough for a homophonic cipher, or a key of thirty letters. */
export const LONG =
  `${SHORT} She always answered within a week, and told him about her work, her friends and the little garden behind her house. ` +
  'One winter the letters stopped coming, and he began to think that something must have happened to her. ' +
  'He asked the people in the village what he should do, but none of them could give him any good advice. ' +
  'At last he packed his bag, locked the door, and walked down to the station to wait for the first train. ' +
  'It was already standing at the platform, and the only passenger who stepped out of it was the very person he had been looking for.'

export const BY_LANGUAGE: Record<LanguageCode, string> = {
  en: SHORT,
  de: 'Der alte Mann ging jeden Abend die Treppe hinauf und sah lange auf das Meer hinaus. Wenn das Wetter schlecht war, blieb er zu Hause und schrieb einen langen Brief an seine Tochter, die mit ihren Kindern in der Stadt wohnte und nur selten zu ihm kommen konnte.',
  fr: 'Le vieil homme montait chaque soir dans sa chambre pour regarder la mer. Quand il faisait mauvais temps, il restait dans la maison et pensait beaucoup aux enfants de sa fille, qui vivait dans une grande ville et ne pouvait pas venir le voir souvent.',
  es: 'El hombre viejo sube todas las noches por la escalera para mirar el mar. Cuando hace mal tiempo se queda en casa y escribe una carta muy larga a su hija, que vive con su familia en una ciudad grande y no puede venir a verlo durante el invierno.',
  it: 'Il vecchio saliva ogni sera le scale per guardare il mare. Quando il tempo era brutto restava in casa e scriveva una lunga lettera alla figlia, che viveva con i suoi bambini in un paese molto lontano e non poteva venire a trovarlo quasi mai.',
  pt: 'O velho subia todas as noites a escada para olhar o mar. Quando o tempo estava mau, ficava em casa e escrevia uma longa carta para a sua filha, que vivia com os meninos numa cidade muito grande e quase nunca podia vir falar com ele.',
  nl: 'De oude man ging elke avond de trap op om naar de zee te kijken. Als het slecht weer was, bleef hij thuis en schreef hij een lange brief aan zijn dochter, die met haar kinderen in de grote stad woonde en bijna nooit bij hem kon komen.',
  pl: 'Stary pan co wieczor wchodzil po schodach i dlugo patrzyl na morze. Kiedy pogoda byla zla, zostawal w domu i pisal dlugi list do swojej corki, ktora mieszkala z dziecmi w wielkim miescie i bardzo rzadko mogla do niego przyjechac.',
  la: 'Senex omni vespere in turrim ascendebat ut mare et naves spectaret. Cum tempestas magna erat, domi manebat et longam epistulam ad filiam suam scribebat, quae cum liberis in urbe habitabat neque ad patrem saepe venire poterat.',
  ru: 'Старик каждый вечер поднимался по лестнице и долго смотрел на море. Когда погода была плохая, он оставался дома и писал длинное письмо своей дочери, которая жила с детьми в большом городе и очень редко могла к нему приехать.'
}
