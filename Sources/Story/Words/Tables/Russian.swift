import ChessCore

final class Russian: Words {
  static let table: Russian = Russian()

  // MARK: Sides and pieces

  let side: BySide<String> = BySide(white: "Белые", black: "Чёрные")
  let toMove: BySide<String> = BySide(white: "Ход белых", black: "Ход чёрных")
  let piece: [String] = ["пешка", "конь", "слон", "ладья", "ферзь", "король"]
  let pieces: [String] = ["пешки", "кони", "слоны", "ладьи", "ферзи", "короли"]
  let versus: String = "против"
  func days(_ count: Int) -> String { counted(count, "день", "дня", "дней") }

  // MARK: The state of a game

  let check: String = "Шах"
  func checks(_ count: Int) -> String { counted(count, "шах", "шаха", "шахов") }
  let claimByRepetition: String = "Возможна ничья: троекратное повторение"
  let claimByMoveRule: String = "Возможна ничья: правило 50 ходов"
  let variation: String = "Вариант"
  let start: String = "Начало"

  // MARK: Endings

  let wins: BySide<String> = BySide(white: "Победа белых", black: "Победа чёрных")
  let checkmate: String = "Мат"
  let resignation: String = "Сдача"
  let onTime: String = "По времени"
  let abandoned: String = "Партия покинута"
  let adjudication: String = "Присуждение"
  let forfeit: String = "Техническая победа"
  let doubleForfeit: String = "Обоюдное поражение"
  let aborted: String = "Партия отменена"
  let draw: String = "Ничья"
  let drawAgreed: String = "Ничья по соглашению"
  let stalemate: String = "Пат"
  let insufficientMaterial: String = "Недостаточно материала"
  let threefoldRepetition: String = "Троекратное повторение"
  let fivefoldRepetition: String = "Пятикратное повторение"
  let fiftyMoveRule: String = "Правило 50 ходов"
  let seventyFiveMoveRule: String = "Правило 75 ходов"
  let kingExploded: String = "Король взорван"
  let noMovesLeft: String = "Ходов не осталось"
  let hordeDestroyed: String = "Орда уничтожена"
  let thirdCheck: String = "Третий шах"
  let kingOfTheHill: String = "Король в центре"
  let raceWon: String = "Гонка выиграна"

  // MARK: Judgements, as sentences

  let equal: String = "Равная позиция."
  let unclear: String = "Неясная позиция."
  let slightlyBetter: BySide<String> = BySide(
    white: "У белых немного лучше.", black: "У чёрных немного лучше.")
  let clearlyBetter: BySide<String> = BySide(
    white: "У белых явный перевес.", black: "У чёрных явный перевес.")
  let winning: BySide<String> = BySide(white: "У белых выиграно.", black: "У чёрных выиграно.")
  let errors: [String] = ["Неточность.", "Ошибка.", "Грубая ошибка."]
  func wasBetter(_ move: String) -> String { "Лучше было \(move)." }
  func turningPoint(at move: Int) -> String { "Перелом в партии: ход \(move)" }

  // MARK: Puzzles

  func puzzle(_ id: String) -> String { "Задача \(id)" }
  func mate(in moves: Int) -> String { "Мат в " + counted(moves, "ход", "хода", "ходов") }
  let findBestMove: String = "Найдите лучший ход"
  let solved: String = "Решено"
  let solution: String = "Решение"
  let solutions: String = "Решения"
  let pupilsName: String = "Имя"
  func rating(_ rating: Int) -> String { "Рейтинг \(rating)" }

  // MARK: Documents

  let contents: String = "Содержание"
  func number(_ number: Int) -> String { "№ \(number)" }
  func game(_ number: Int) -> String { "Партия \(number)" }
  let games: String = "Партии"
  func round(_ round: String) -> String { "Тур \(round)" }
  func position(after move: String) -> String { "Позиция после \(move)" }
  func annotated(by name: String) -> String { "Комментирует \(name)" }

  // MARK: The player

  let player: PlayerWords = PlayerWords(
    first: "Первый ход", previous: "Предыдущий ход", next: "Следующий ход", last: "Последний ход",
    play: "Воспроизвести", pause: "Пауза", flip: "Перевернуть доску", hint: "Подсказка", right: "Верно.",
    wrong: "Неверно. Попробуйте ещё раз.", choosePiece: "Выберите фигуру")

  // MARK: Speech

  let spokenFiles: [String] = ["а", "бэ", "цэ", "дэ", "е", "эф", "жэ", "аш"]
  func spoken(_ piece: String, to square: String) -> String { "\(piece) \(square)" }
  func spoken(_ piece: String, takes square: String) -> String { "\(piece) бьёт \(square)" }
  func spoken(_ piece: String, droppedOn square: String) -> String { "\(piece) выставляется на \(square)" }
  func spoken(_ move: String, promotingTo piece: String) -> String { "\(move), \(piece)" }
  let castlesShort: String = "короткая рокировка"
  let castlesLong: String = "длинная рокировка"
  let pass: String = "пропуск хода"
  func move(numbered number: Int) -> String { "Ход \(number)" }

  // MARK: Alt text

  let colon: String = ": "
  let semicolon: String = "; "
  let chessPosition: String = "Шахматная позиция"
  let chessPuzzle: String = "Шахматная задача"
  let animatedGame: String = "Анимация шахматной партии"
  let animatedPuzzle: String = "Анимация шахматной задачи"
  func players(_ white: String, _ black: String) -> String { "\(white) (белые) — \(black) (чёрные)" }
  func from(game players: String) -> String { "из партии \(players)" }
  let seenFrom: BySide<String> = BySide(white: "вид со стороны белых", black: "вид со стороны чёрных")
  let startsHere: String = "Она начинается с этой позиции."
  let endsHere: String = "Она заканчивается в этой позиции."
  let moves: String = "Ходы"
  let later: String = "позже"
  let lastMove: String = "Последний ход"
  func path(from: String, to: String) -> String { "с \(from) на \(to)" }
  func arrow(from: String, to: String) -> String { "Стрелка с \(from) на \(to)" }
  let circle: String = "Кружок"
  func line(from: String, to: String) -> String { "Линия от \(from) до \(to)" }
  let shaded: String = "Закрашено"
  let outlined: String = "Обведено"
  func marked(with sign: String) -> String { "Отмечено \(sign)" }
  let signs: [String] = ["крестиком", "точкой", "звездой", "рамкой"]
  let heatMap: String = "Тепловая карта"
  let highestValue: String = "Наибольшее значение"
  let lowestValue: String = "Наименьшее значение"
  let on: String = "на"
  let noPieces: String = "нет фигур"
  let inHand: String = "в запасе"
  let checksGiven: String = "объявлено шахов"
  let inCheck: String = "шах"
  let toMoveNext: BySide<String> = BySide(
    white: "После хода чёрных ходят белые", black: "После хода белых ходят чёрные")

  /// A number with the form that it governs: those of 1, 2 and 5.
  private func counted(_ count: Int, _ one: String, _ few: String, _ many: String) -> String {
    let digit = (11...14).contains(count % 100) ? 0 : count % 10
    return "\(count) \(digit == 1 ? one : (2...4).contains(digit) ? few : many)"
  }
}
