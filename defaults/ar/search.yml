tool.field:
  Search this site: ابحث في هذا الموقع
tool.placeholder:
  A threat, standard or service: تهديد أو معيار أو خدمة
tool.submit:
  Go to the results: انتقل إلى النتائج
tool.suggest:
  Try: جرّب
tool.searching:
  Searching…: جارٍ البحث…
tool.found.one:
  '{count} page found': 'عدد الصفحات المطابقة: {count}'
tool.found.two:
  '{count} pages found': 'عدد الصفحات المطابقة: {count}'
tool.found.few:
  '{count} pages found': وجدنا {count} صفحات
tool.found.many:
  '{count} pages found': وجدنا {count} صفحة
tool.found.other:
  '{count} pages found': وجدنا {count} صفحة
tool.results:
  Results: النتائج
tool.corrected:
  Showing results for “{query}”.: نعرض نتائج «{query}».
tool.ignored:
  No page has “{query}”, so it was left out.: لم ترد «{query}» في أي صفحة، فبحثنا بدونها.
tool.keys:
  The arrow keys move through the list, Enter opens a page and Escape returns to the field.: تنقل في القائمة بمفاتيح الأسهم، وافتح الصفحة بمفتاح Enter، وعد إلى حقل البحث بمفتاح Escape.
tool.more:
  Show More Results: اعرض نتائج أخرى
tool.nothing.status:
  No pages found: لم نجد أي صفحة
tool.nothing.heading:
  Nothing here matches “{query}”.: لا نتائج تطابق «{query}».
tool.nothing.text:
  Check the spelling or try fewer words. If that finds nothing, ask us.: تحقق من الإملاء أو جرب كلمات أقل. وإن لم تجد ما تبحث عنه فاسألنا.
tool.nothing.action.label:
  Contact Our Team: تواصل مع فريقنا
tool.failed.status:
  Search is unavailable: البحث غير متاح
tool.failed.heading:
  The search could not be loaded.: تعذر تحميل البحث.
tool.failed.text:
  Check your connection and try again, or choose one of the pages below.: تحقق من اتصالك وأعد المحاولة، أو اختر إحدى الصفحات أدناه.
tool.failed.retry:
  Try Again: أعد المحاولة
tool.failed.unbuilt:
  The development server has no search index. Run npm start to build the site and search it.: لا يوجد فهرس بحث في خادم التطوير. نفذ الأمر npm start لبناء الموقع والبحث فيه.
tool.noScripts:
  Search needs JavaScript, which is off in this browser. The main pages are listed below.: يتطلب البحث JavaScript، وهي معطلة في هذا المتصفح. تجد أهم الصفحات أدناه.
synonyms.words:
  pentest, pen test, pentester, ethical hacking, ethical hacker, white hat, security test, VAPT, hack us, hack our: بنتست، بن تست، اختراق أخلاقي، هكر أخلاقي، فحص اختراق، فحص أمني، اختبار أمني، اختبار تسلل
  vulnerability scan, vulnerability assessment, vuln, security holes, weaknesses, weak spots: فحص الثغرات، كشف الثغرات، اكتشاف الثغرات، نقاط الضعف
  website, web app, webapp, online shop, online store: موقع إلكتروني، موقعي، موقعنا، متجر إلكتروني
  mobile app, phone app, iphone app: تطبيق موبايل، تطبيق هاتف، تطبيقات الهواتف
  wifi, wi-fi: واي فاي، وايفاي
  attack simulation, simulated attack, simulate an attack, mock attack, real attack, realistic attack, adversary emulation, blue team, TLPT, TIBER, CBEST: رد تيم، ريد تيم، محاكاة هجوم، محاكاة هجمات، هجوم وهمي، الفريق الأزرق
  break in, break into, tailgating, physical security, office security: الأمن المادي، دخول المبنى، اقتحام
  scam, fake email, scam email, suspicious email, dodgy email, fishing, spoofing, tricked: فيشنج، فيشينغ، رسائل احتيالية، رسائل مزيفة، إيميلات وهمية، رسائل وهمية، خداع، نصب
  scam call, fake call, phone scam, voice phishing: مكالمات احتيالية، اتصالات وهمية
  staff training, employee training, train staff, train employees, train our staff, train my staff, user education, human error: تدريب الموظفين، توعية الموظفين، تثقيف، دورات
  employee, workforce, personnel: عاملين، منسوبين
  IR, CSIRT, breach response, incident retainer, investigation, investigate: تحقيق رقمي، تحقيق جنائي، أدلة رقمية، أدلة جنائية، طب شرعي، فورنسك
  hacked, breached, compromised, cyberattack, under attack: تهكير، تهكر، مهكر، هكرونا، اخترقونا، مخترق، قرصنة، هجوم إلكتروني
  hacker, cybercriminal: هكر، هاكر، قراصنة
  ransom, cryptolocker, lockbit, encrypted files, files encrypted, files locked: رانسوم وير، رانسوموير، فيروس الفدية، تشفير الملفات، ملفات مشفرة
  virus, trojan, infected: فيروس، برمجيات خبيثة، برامج ضارة
  leak, data leak, data loss, stolen data, data theft: تسريب، سرقة
  BEC, CEO fraud, invoice fraud: اختراق الإيميل، اختراق البريد
  rogue employee, ex-employee, former employee: موظف سابق، موظف خائن
  urgent, SOS, helpline, right now: طارئ، مستعجل، نجدة، الخط الساخن
  certification, certified, certificate, accreditation, GRC, regulatory: امتثال، مطابقة، شهادة، اعتماد، حوكمة
  ISMS: أيزو، آيسو
  credit card, card payments, cardholder: بطاقات ائتمان، بطاقات الدفع
  service organisation controls: سوك
  Saudi Central Bank: ساما، مؤسسة النقد
  National Cybersecurity Authority, Essential Cybersecurity Controls: هيئة الأمن السيبراني، ضوابط الهيئة
  price, cost, quote, quotation, how much, fee, budget, estimate, day rate, proposal, RFP: سعر، أسعار، أسعاركم، تسعير، تسعيرة، عرض سعر، تكلفة، تكاليف، يكلف، بكم، رسوم، ميزانية
  which service, which test, what test, help me choose, where to start, right service: أي خدمة، الخدمة المناسبة، من أين أبدأ
  phone number, telephone, email address, get in touch, call you, reach you, talk to, speak to, enquiry, inquiry, sales, appointment, meeting, book a call: رقم الهاتف، رقم الجوال، رقم التواصل، هاتف، تلفون، اتصل بنا، اتصال، أتواصل، إيميلكم، موعد، استفسار
  address, office, location, located, where are you: عنوان، مكتب، مكاتب، مقر، فرع، موقعكم
  job, vacancy, hiring, recruitment, internship, graduate, apply, CV, salary, work for you, work with you, work here, join your team, join the team: وظيفة، توظيف، توظفون، شواغر، شاغرة، فرص عمل، العمل لديكم، العمل معكم، سيرة ذاتية، تدريب تعاوني، راتب
  who are you, who we are, who you are, your company, the company, company history, founder, your team, credentials, qualifications: من أنتم، عن الشركة، نبذة، تعريف بالشركة
  what do you do, what you offer, what do you offer, offerings: ماذا تقدمون، ماذا تقدم
  example report, report example, report template, report look like, deliverable: مثال تقرير، عينة تقرير، شكل التقرير، قالب تقرير
  report a breach, report a data breach, notify, notification, time limit, how long to report, tell the regulator, ICO: إبلاغ، تبليغ، إخطار، أبلغ، نبلغ، مهلة، الموعد النهائي
  bank, fintech, finance, insurer, insurance company, building society: بنك، بنوك، مصرف، مصارف، فنتك، شركة تأمين
  hospital, clinic, medical, health, doctor, pharma: مستشفى، مستشفيات، عيادة، طبي، صحة
  council, ministry, local authority, defence, public body, gov: وزارة، بلدية، حكومة
  startup, start-up, software company, tech company, software vendor: شركة ناشئة، شركات ناشئة، شركة تقنية، شركة برمجيات، ساس
  sector, vertical: مجالات، صناعات
  blog, article, latest news, blog post: مقالات، مقال، أخبار، مدونة
  cookies, my data, personal information, delete my data, subject access request, DSAR, tracking: كوكيز، ملفات تعريف الارتباط، حذف بياناتي، بياناتي الشخصية
  terms and conditions, T&C, T&Cs, contract, NDA, non-disclosure, legal: الشروط والأحكام، عقد، اتفاقية عدم إفصاح
  cyber security, infosec, information security, IT security: أمن المعلومات، الأمن الإلكتروني، الأمن الرقمي
  2FA, two-factor, multi-factor: مصادقة ثنائية، تحقق ثنائي
  DDoS: ديدوس
  Amazon Web Services: أمازون
  GCP: كلاود، الحوسبة السحابية
  Office 365, O365, M365: أوفيس، مايكروسوفت
  KSA, Riyadh, Jeddah: الرياض، جدة، المملكة
  opening hours, opening times, office hours: ساعات العمل، أوقات الدوام، مواعيد العمل
synonyms.means:
  penetration testing: اختبار الاختراق
  penetration testing, vulnerability scanning: تقييم الثغرات، اختبار الاختراق
  web application: تطبيقات الويب
  mobile application, iOS and Android: تطبيقات الجوال
  wireless: الشبكات اللاسلكية
  red team, adversary simulation: الفريق الأحمر، محاكاة الخصوم
  physical intrusion, tailgating: التسلل إلى المباني
  phishing: التصيد
  vishing: التصيد الصوتي
  awareness training: التوعية
  staff: الموظفين
  incident response, digital forensics: التحليل الجنائي الرقمي، الاستجابة للحوادث
  incident response, cyber attack: الاستجابة للحوادث، هجوم سيبراني
  attacker, intruder: المهاجم، المتسلل
  ransomware: برمجيات الفدية
  malware: البرمجيات الضارة
  data breach: تسرب
  business email compromise: اختراق بريد الأعمال
  insider: التهديدات الداخلية
  emergency, hotline: الطوارئ
  compliance audit: تدقيق الالتزام
  ISO 27001: ISO
  PCI DSS: PCI DSS
  SOC 2: SOC
  SAMA: SAMA
  NCA ECC: NCA ECC
  scoping brief, scope an engagement: نطاق العمل
  which service do I need: اختيار خدمة
  contact us: تواصل معنا
  contact us, headquarters: تواصل معنا
  careers: الوظائف
  about us: من نحن
  cybersecurity services: خدمات الأمن السيبراني
  sample report: نموذج تقرير
  breach deadlines, breach notification: مهل الإبلاغ
  financial services: الخدمات المالية
  healthcare: الرعاية الصحية
  government, public sector: الجهات الحكومية
  SaaS: البرمجيات السحابية
  industries: القطاعات
  security insights: رؤى أمنية
  privacy policy: سياسة الخصوصية
  terms of service: شروط الخدمة
  cybersecurity: الأمن السيبراني
  MFA: التحقق متعدد العناصر
  denial of service: حجب الخدمة
  AWS: AWS
  Google Cloud: السحابية
  Microsoft 365: Microsoft
  Saudi Arabia: السعودية
