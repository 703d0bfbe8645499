/-! Three small grammars over brackets and dots, and the scanners that recognise them. -/

inductive Tok where
  | opn | cls | dot
  deriving DecidableEq

inductive Nested : List Tok → Prop where
  | empty : Nested []
  | dot {w} : Nested w → Nested (.dot :: w)
  | group {u w} : Nested u → Nested w → Nested (.opn :: (u ++ .cls :: w))

inductive Loose : List Tok → Prop where
  | empty : Loose []
  | dot : Loose [.dot]
  | wrap {w} : Loose w → Loose (.opn :: (w ++ [.cls]))
  | cat {u w} : Loose u → Loose w → Loose (u ++ w)

inductive Onion : Nat → List Tok → Prop where
  | core : Onion 0 [.dot]
  | layer {n w} : Onion n w → Onion (n + 1) (.opn :: (w ++ [.cls]))

inductive Shape where
  | stop
  | item (rest : Shape)
  | box (inner rest : Shape)

def Shape.print : Shape → List Tok
  | .stop => []
  | .item r => .dot :: r.print
  | .box i r => .opn :: (i.print ++ .cls :: r.print)

def Shape.boxes : Shape → Nat
  | .stop => 0
  | .item r => r.boxes
  | .box i r => i.boxes + r.boxes + 1

def Shape.follow : Shape → Shape → Shape
  | .stop, t => t
  | .item r, t => .item (r.follow t)
  | .box i r, t => .box i (r.follow t)

def scan : Nat → List Tok → Option Nat
  | d, [] => some d
  | d, .opn :: w => scan (d + 1) w
  | d, .dot :: w => scan d w
  | 0, .cls :: _ => none
  | d + 1, .cls :: w => scan d w

def Tok.flip : Tok → Tok
  | .opn => .cls
  | .cls => .opn
  | .dot => .dot

def reflect (w : List Tok) : List Tok := (w.map Tok.flip).reverse

def undot (w : List Tok) : List Tok := w.filter (· != .dot)

theorem Tok.flip_flip (t : Tok) : t.flip.flip = t := by
  cases t <;> rfl

theorem Tok.flip_eq_self (t : Tok) : t.flip = t ↔ t = .dot := by
  cases t <;> simp [Tok.flip]

theorem reflect_append (u w : List Tok) : reflect (u ++ w) = reflect w ++ reflect u := by
  simp [reflect]

theorem reflect_reflect (w : List Tok) : reflect (reflect w) = w := by
  simp [reflect, Function.comp_def, Tok.flip_flip]

theorem reflect_wrap (w : List Tok) :
    reflect (.opn :: (w ++ [.cls])) = .opn :: (reflect w ++ [.cls]) := by
  simp [reflect, Tok.flip]

theorem nested_append {u w : List Tok} (hu : Nested u) (hw : Nested w) : Nested (u ++ w) := by
  induction hu with
  | empty => exact hw
  | dot _ ih => exact .dot ih
  | group h _ _ ih => simpa using Nested.group h ih

theorem nested_wrap {w : List Tok} (h : Nested w) : Nested (.opn :: (w ++ [.cls])) := by
  apply Nested.group h
  constructor

theorem nested_of_loose {w : List Tok} (h : Loose w) : Nested w := by
  induction h with
  | empty => constructor
  | dot => exact .dot .empty
  | wrap _ ih => exact nested_wrap ih
  | cat _ _ ih₁ ih₂ => exact nested_append ih₁ ih₂

theorem loose_of_nested {w : List Tok} (h : Nested w) : Loose w := by
  induction h with
  | empty => constructor
  | dot _ ih => exact Loose.cat .dot ih
  | group _ _ ih₁ ih₂ =>
    have := Loose.cat (.wrap ih₁) ih₂
    simpa using this

theorem loose_iff_nested (w : List Tok) : Loose w ↔ Nested w := by
  exact ⟨nested_of_loose, loose_of_nested⟩

theorem not_nested_cls (w : List Tok) : ¬ Nested (.cls :: w) := by
  intro h
  cases h

theorem not_loose_cls (w : List Tok) : ¬ Loose (.cls :: w) := by
  rw [loose_iff_nested]
  apply not_nested_cls

theorem nested_dot_iff (w : List Tok) : Nested (.dot :: w) ↔ Nested w := by
  refine ⟨fun h => ?_, .dot⟩
  cases h
  assumption

theorem nested_opn_inv {w : List Tok} (h : Nested (.opn :: w)) :
    ∃ a b, w = a ++ .cls :: b ∧ Nested a ∧ Nested b := by
  cases h with
  | group ha hb => exact ⟨_, _, rfl, ha, hb⟩

theorem nested_has_cls {w : List Tok} (h : Nested (.opn :: w)) : .cls ∈ w := by
  obtain ⟨a, b, rfl, -, -⟩ := nested_opn_inv h
  simp

theorem nested_count {w : List Tok} (h : Nested w) : w.count .opn = w.count .cls := by
  induction h <;> grind

theorem nested_dots (n : Nat) : Nested (List.replicate n .dot) := by
  induction n with
  | zero => exact .empty
  | succ n ih =>
    rw [List.replicate_succ]
    exact .dot ih

theorem nested_flatten {ws : List (List Tok)} (h : ∀ w ∈ ws, Nested w) : Nested ws.flatten := by
  induction ws with
  | nil => exact .empty
  | cons w ws ih =>
    rw [List.flatten_cons]
    apply nested_append <;> grind

theorem loose_reflect {w : List Tok} (h : Loose w) : Loose (reflect w) := by
  induction h with
  | empty => exact .empty
  | dot => exact .dot
  | wrap _ ih =>
    rw [reflect_wrap]
    exact .wrap ih
  | cat _ _ ih₁ ih₂ =>
    rw [reflect_append]
    exact .cat ih₂ ih₁

theorem nested_reflect_iff (w : List Tok) : Nested (reflect w) ↔ Nested w := by
  simp only [← loose_iff_nested]
  refine ⟨fun h => ?_, loose_reflect⟩
  rw [← reflect_reflect w]
  exact loose_reflect h

theorem nested_undot {w : List Tok} (h : Nested w) : Nested (undot w) := by
  induction h with
  | empty => exact .empty
  | dot _ ih => simpa [undot] using ih
  | group _ _ ih₁ ih₂ => simpa [undot] using Nested.group ih₁ ih₂

theorem undot_even {w : List Tok} (h : Nested w) : (undot w).length % 2 = 0 := by
  unfold undot
  induction h <;> grind

theorem scan_append (d : Nat) (u w : List Tok) :
    scan d (u ++ w) = (scan d u).bind (scan · w) := by
  fun_induction scan d u <;> simp_all [scan]

theorem scan_shift {d e : Nat} {w : List Tok} (h : scan d w = some e) (k : Nat) :
    scan (k + d) w = some (k + e) := by
  fun_induction scan d w <;> simp_all [scan, ← Nat.add_assoc]

theorem scan_count {d e : Nat} {w : List Tok} (h : scan d w = some e) :
    d + w.count .opn = e + w.count .cls := by
  fun_induction scan d w <;> grind

theorem scan_le {d e : Nat} {w : List Tok} (h : scan d w = some e) : e ≤ d + w.length := by
  have h₁ := scan_count h
  have h₂ : w.count .opn ≤ w.length := List.count_le_length
  omega

theorem scan_opens (d n : Nat) : scan d (List.replicate n .opn) = some (d + n) := by
  induction n generalizing d with
  | zero => simp [scan]
  | succ n ih =>
    simp [List.replicate_succ, scan, ih]
    omega

theorem scan_closes (d n : Nat) : scan (d + n) (List.replicate n .cls) = some d := by
  induction n with
  | zero => simp [scan]
  | succ n ih => simpa [List.replicate_succ, ← Nat.add_assoc, scan] using ih

theorem scan_nested {w : List Tok} (h : Nested w) (d : Nat) : scan d w = some d := by
  induction h generalizing d <;> simp_all [scan, scan_append]

theorem scan_skips {u : List Tok} (h : Nested u) (d : Nat) (w : List Tok) :
    scan d (u ++ w) = scan d w := by
  rw [scan_append, scan_nested h]
  rfl

theorem scan_prefix {u w : List Tok} (h : Nested w) (hp : u <+: w) : ∃ d, scan 0 u = some d := by
  obtain ⟨r, rfl⟩ := hp
  have := scan_nested h 0
  rw [scan_append] at this
  cases hs : scan 0 u <;> simp_all

theorem prefix_count {u w : List Tok} (h : Nested w) (hp : u <+: w) :
    u.count .cls ≤ u.count .opn := by
  obtain ⟨d, hd⟩ := scan_prefix h hp
  have := scan_count hd
  omega

theorem scan_completable {w : List Tok} {d : Nat} (h : scan 0 w = some d) :
    ∃ r, scan 0 (w ++ r) = some 0 := by
  refine ⟨List.replicate d .cls, ?_⟩
  have := scan_closes 0 d
  simp_all [scan_append]

theorem onion_length {n : Nat} {w : List Tok} (h : Onion n w) : w.length = 2 * n + 1 := by
  induction h <;> grind

theorem onion_depth_unique {m n : Nat} {w : List Tok} (h₁ : Onion m w) (h₂ : Onion n w) :
    m = n := by
  have := onion_length h₁
  have := onion_length h₂
  omega

theorem onion_word_unique {n : Nat} {u w : List Tok} (h₁ : Onion n u) (h₂ : Onion n w) :
    u = w := by
  induction h₁ generalizing w with
  | core =>
    cases h₂
    rfl
  | layer _ ih =>
    cases h₂ with
    | layer h => rw [ih h]

theorem onion_exists (n : Nat) : ∃ w, Onion n w := by
  induction n with
  | zero => exact ⟨_, .core⟩
  | succ n ih =>
    obtain ⟨w, hw⟩ := ih
    exact ⟨_, .layer hw⟩

theorem onion_loose {n : Nat} {w : List Tok} (h : Onion n w) : Loose w := by
  induction h with
  | core => exact .dot
  | layer _ ih => exact .wrap ih

theorem onion_symmetric {n : Nat} {w : List Tok} (h : Onion n w) : reflect w = w := by
  induction h with
  | core => rfl
  | layer _ ih => rw [reflect_wrap, ih]

theorem onion_one_dot {n : Nat} {w : List Tok} (h : Onion n w) : w.count .dot = 1 := by
  induction h <;> simp_all

theorem nested_print (s : Shape) : Nested s.print := by
  induction s <;> constructor <;> assumption

theorem nested_has_shape {w : List Tok} (h : Nested w) : ∃ s : Shape, s.print = w := by
  induction h with
  | empty => exact ⟨.stop, rfl⟩
  | dot _ ih =>
    obtain ⟨s, rfl⟩ := ih
    exact ⟨.item s, rfl⟩
  | group _ _ ih₁ ih₂ =>
    obtain ⟨i, rfl⟩ := ih₁
    obtain ⟨r, rfl⟩ := ih₂
    exact ⟨.box i r, rfl⟩

theorem print_follow (s t : Shape) : (s.follow t).print = s.print ++ t.print := by
  induction s <;> simp_all [Shape.follow, Shape.print]

theorem count_opn_print (s : Shape) : s.print.count .opn = s.boxes := by
  induction s <;> grind [Shape.print, Shape.boxes]

theorem count_cls_print (s : Shape) : s.print.count .cls = s.boxes := by
  rw [← nested_count (nested_print s)]
  exact count_opn_print s

theorem boxes_follow (s t : Shape) : (s.follow t).boxes = s.boxes + t.boxes := by
  simp only [← count_opn_print]
  rw [print_follow, List.count_append]

theorem print_eq_nil (s : Shape) : s.print = [] ↔ s = .stop := by
  cases s <;> simp [Shape.print]
