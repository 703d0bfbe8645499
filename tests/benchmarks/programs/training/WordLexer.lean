/-! A lossless lexer that groups characters of one class into tokens, with their start offsets. -/

namespace Lexer

inductive Kind where
  | word | digit | space | mark
  deriving DecidableEq

def kindOf (c : Char) : Kind :=
  if c.isAlpha then .word else if c.isDigit then .digit else if c = ' ' then .space else .mark

structure Token where
  kind : Kind
  chars : List Char

def Token.Good (t : Token) : Prop := t.chars ≠ [] ∧ ∀ c ∈ t.chars, kindOf c = t.kind

def feed (c : Char) : List Token → List Token
  | [] => [⟨kindOf c, [c]⟩]
  | t :: ts => if kindOf c = t.kind then ⟨t.kind, c :: t.chars⟩ :: ts else ⟨kindOf c, [c]⟩ :: t :: ts

def lex : List Char → List Token
  | [] => []
  | c :: cs => feed c (lex cs)

def unlex : List Token → List Char
  | [] => []
  | t :: ts => t.chars ++ unlex ts

def firstKind (ts : List Token) : Option Kind := ts.head?.map (·.kind)

def Maximal : List Token → Prop
  | [] => True
  | t :: ts => firstKind ts ≠ some t.kind ∧ Maximal ts

def locate (off : Nat) : List Token → List (Nat × Token)
  | [] => []
  | t :: ts => (off, t) :: locate (off + t.chars.length) ts

def tokenAt : List Token → Nat → Option Token
  | [], _ => none
  | t :: ts, i => if i < t.chars.length then some t else tokenAt ts (i - t.chars.length)

def dropTrivia (ts : List Token) : List Token := ts.filter (·.kind ≠ .space)

def tokens (s : String) : List String := (lex s.toList).map fun t => String.ofList t.chars

theorem kindOf_word {c : Char} : kindOf c = .word ↔ c.isAlpha := by
  fun_cases kindOf c <;> simp_all

theorem kindOf_space {c : Char} : kindOf c = .space ↔ c = ' ' := by
  constructor
  · grind [kindOf]
  · rintro rfl
    decide

theorem isDigit_of_kindOf {c : Char} (h : kindOf c = .digit) : c.isDigit := by
  unfold kindOf at h
  grind

theorem good_single (c : Char) : Token.Good ⟨kindOf c, [c]⟩ := by
  simp [Token.Good]

theorem Token.Good.grow {t : Token} {c} (g : t.Good) (h : kindOf c = t.kind) :
    Token.Good ⟨t.kind, c :: t.chars⟩ := by
  refine ⟨by simp, ?_⟩
  simpa [h] using g.2

theorem Token.Good.width_pos {t : Token} (g : t.Good) : 0 < t.chars.length := by
  rw [List.length_pos_iff]
  exact g.1

theorem Token.Good.determined {t u : Token} (g : t.Good) (k : u.Good) (h : t.chars = u.chars) :
    t = u := by
  obtain ⟨c, hc⟩ := List.exists_mem_of_ne_nil _ g.1
  have h1 := g.2 c hc
  have h2 := k.2 c (h ▸ hc)
  cases t
  cases u
  simp_all

theorem Token.Good.spaces {t : Token} (g : t.Good) (h : t.kind = .space) :
    t.chars = List.replicate t.chars.length ' ' := by
  rw [List.eq_replicate_iff]
  refine ⟨rfl, fun c hc => ?_⟩
  rw [← kindOf_space, g.2 c hc, h]

@[simp] theorem unlex_append (a b : List Token) : unlex (a ++ b) = unlex a ++ unlex b := by
  induction a <;> simp [unlex, *]

theorem mem_unlex {c ts} : c ∈ unlex ts ↔ ∃ t ∈ ts, c ∈ t.chars := by
  induction ts <;> simp_all [unlex]

@[simp] theorem unlex_feed (c ts) : unlex (feed c ts) = c :: unlex ts := by
  fun_cases feed c ts <;> simp [unlex]

@[simp] theorem unlex_lex (cs) : unlex (lex cs) = cs := by
  induction cs with
  | nil => rfl
  | cons c cs ih => rw [lex, unlex_feed, ih]

theorem lex_injective {l r} (h : lex l = lex r) : l = r := by
  simpa using congrArg unlex h

theorem lex_eq_nil {cs} : lex cs = [] ↔ cs = [] := by
  constructor
  · intro h
    exact lex_injective (r := []) h
  · rintro rfl
    rfl

theorem firstKind_feed (c ts) : firstKind (feed c ts) = some (kindOf c) := by
  cases ts with
  | nil => rfl
  | cons t ts =>
    rw [feed]
    split <;> simp_all [firstKind]

theorem firstKind_lex (cs : List Char) : firstKind (lex cs) = cs.head?.map kindOf := by
  cases cs
  · rfl
  · simp [lex, firstKind_feed]

theorem feed_fresh {c ts} (h : firstKind ts ≠ some (kindOf c)) :
    feed c ts = ⟨kindOf c, [c]⟩ :: ts := by
  cases ts <;> grind [feed, firstKind]

theorem feed_append {c a} (b) (h : a ≠ []) : feed c (a ++ b) = feed c a ++ b := by
  obtain ⟨t, ts, rfl⟩ := List.exists_cons_of_ne_nil h
  simp only [List.cons_append, feed]
  split <;> rfl

theorem length_feed (c ts) : (feed c ts).length ≤ ts.length + 1 := by
  fun_cases feed c ts <;> simp

theorem length_lex (cs : List Char) : (lex cs).length ≤ cs.length := by
  induction cs with
  | nil => simp [lex]
  | cons c cs ih =>
    have := length_feed c (lex cs)
    grind [lex]

theorem maximal_feed {ts} (c) (h : Maximal ts) : Maximal (feed c ts) := by
  fun_cases feed c ts <;> grind [Maximal, firstKind]

theorem maximal_lex (cs) : Maximal (lex cs) := by
  induction cs with
  | nil => trivial
  | cons c cs ih =>
    apply maximal_feed
    assumption

theorem Maximal.right {a b} (h : Maximal (a ++ b)) : Maximal b := by
  induction a <;> simp_all [Maximal]

theorem neighbours_differ {cs a t u b} (h : lex cs = a ++ t :: u :: b) : u.kind ≠ t.kind := by
  have m := maximal_lex cs
  rw [h] at m
  simpa [firstKind] using m.right.1

theorem lex_run {k l r} (hn : l ≠ []) (h : ∀ c ∈ l, kindOf c = k)
    (hr : firstKind (lex r) ≠ some k) : lex (l ++ r) = ⟨k, l⟩ :: lex r := by
  induction l with
  | nil => contradiction
  | cons c l ih =>
    obtain ⟨rfl, hl⟩ := List.forall_mem_cons.1 h
    by_cases e : l = []
    · subst e
      exact feed_fresh hr
    · simp [lex, ih e hl, feed]

theorem lex_token {t : Token} (g : t.Good) : lex t.chars = [t] := by
  simpa [lex] using lex_run (r := []) g.1 g.2 (by simp [lex, firstKind])

theorem lex_unlex {ts} (m : Maximal ts) (g : ∀ t ∈ ts, t.Good) : lex (unlex ts) = ts := by
  induction ts with
  | nil => rfl
  | cons t ts ih =>
    obtain ⟨gt, gs⟩ := List.forall_mem_cons.1 g
    specialize ih m.2 gs
    rw [unlex, lex_run gt.1 gt.2, ih]
    simpa [ih] using m.1

theorem token_infix {t cs} (h : t ∈ lex cs) : t.chars <:+: cs := by
  obtain ⟨a, b, e⟩ := List.append_of_mem h
  refine ⟨unlex a, unlex b, ?_⟩
  simpa [unlex] using congrArg unlex e.symm

theorem locate_snd (off ts) : (locate off ts).map Prod.snd = ts := by
  induction ts generalizing off <;> simp [locate, *]

theorem locate_append (off a b) :
    locate off (a ++ b) = locate off a ++ locate (off + (unlex a).length) b := by
  induction a generalizing off with
  | nil => rfl
  | cons t a ih => simp [locate, unlex, ih, Nat.add_assoc]

theorem locate_bounds {off ts i t} (h : (i, t) ∈ locate off ts) :
    off ≤ i ∧ i + t.chars.length ≤ off + (unlex ts).length := by
  fun_induction locate off ts <;> grind [unlex]

theorem locate_context {off ts i t} (h : (i, t) ∈ locate off ts) :
    ∃ l r, unlex ts = l ++ t.chars ++ r ∧ i = off + l.length := by
  induction ts generalizing off with
  | nil => simp [locate] at h
  | cons u ts ih =>
    simp only [locate, List.mem_cons, Prod.mk.injEq] at h
    rcases h with ⟨rfl, rfl⟩ | h
    · exact ⟨[], unlex ts, rfl, rfl⟩
    · obtain ⟨l, r, e, rfl⟩ := ih h
      refine ⟨u.chars ++ l, r, ?_, ?_⟩ <;> simp [unlex, e, Nat.add_assoc]

theorem locate_slice {cs i t} (h : (i, t) ∈ locate 0 (lex cs)) :
    (cs.drop i).take t.chars.length = t.chars := by
  obtain ⟨l, r, e, rfl⟩ := locate_context h
  rw [unlex_lex] at e
  simp [e]

theorem tokenAt_eq_none {ts i} : tokenAt ts i = none ↔ (unlex ts).length ≤ i := by
  fun_induction tokenAt ts i <;> grind [unlex]

theorem tokenAt_skip (a b i) : tokenAt (a ++ b) ((unlex a).length + i) = tokenAt b i := by
  induction a with
  | nil => simp [unlex]
  | cons t a ih =>
    simp only [List.cons_append, tokenAt, unlex, List.length_append]
    rw [if_neg (by omega), ← ih]
    congr 1
    omega

theorem tokenAt_start (a b) {t : Token} (g : t.Good) :
    tokenAt (a ++ t :: b) (unlex a).length = some t := by
  simpa [tokenAt, g.width_pos] using tokenAt_skip a (t :: b) 0

theorem tokenAt_mem {ts i t} (h : tokenAt ts i = some t) : t ∈ ts := by
  fun_induction tokenAt ts i <;> grind

theorem unlex_dropTrivia {ts : List Token} (g : ∀ t ∈ ts, t.Good) : ' ' ∉ unlex (dropTrivia ts) := by
  intro h
  obtain ⟨t, ht, hc⟩ := mem_unlex.1 h
  simp [dropTrivia] at ht
  have := (g t ht.1).2 _ hc
  grind [kindOf_space]

theorem join_spelling (ts : List Token) :
    String.join (ts.map fun t => String.ofList t.chars) = String.ofList (unlex ts) := by
  induction ts <;> simp_all [unlex]

theorem join_tokens (s : String) : String.join (tokens s) = s := by
  rw [tokens, join_spelling]
  simp

theorem tokens_count (s : String) : (tokens s).length ≤ s.length := by
  simpa [tokens, String.length_toList] using length_lex s.toList

end Lexer
