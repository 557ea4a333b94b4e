import { arabicLetters } from './arabic';
import { expectOneOfEach, wordsOf } from './mailbox';
import { main } from './site';

export const visitor = 'noura@mail.example';
const message = 'نحتاج إلى اختبار <b>شبكتنا</b> قبل الربع الثالث.';

const field = (label: string) => main().findByLabelText(new RegExp(`^${label}`));
export const send = () => main().findByRole('form').findByRole('button').click();

export function fillIn(): void {
  field('الاسم الأول').type('نورة');
  field('اسم العائلة').type('القحطاني');
  field('البريد الإلكتروني').type(visitor);
  field('جهة العمل').type('شركة الميناء');
  field('الخدمة المطلوبة').select('penetration-testing');
  field('الرسالة').type(message);
}

export function expectBothEmails(): void {
  expectOneOfEach(visitor).then(([notification, confirmation]) => {
    expect(notification.subject).to.equal('New contact form submission from نورة القحطاني');
    expect(notification.html).to.include('<html lang="en-GB" dir="ltr">');
    expect(notification.text)
      .to.include('Phone: Not provided\n')
      .and.include('Service: Penetration Testing\nJob Title: Not provided\nLanguage: Arabic\n');
    expect(wordsOf(notification)).to.include(message);

    expect(confirmation.subject).to.match(arabicLetters);
    expect(confirmation.html).to.include('<html lang="ar" dir="rtl">');
    expect(wordsOf(confirmation)).to.include('اختبار الاختراق').and.include(message);
  });
}
